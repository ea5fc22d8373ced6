import { LIMITS } from '../experiment/limits.ts';
import { ExperimentError } from '../experiment/problem.ts';
import type { Step } from '../experiment/types.ts';
import { schedule } from '../kernel/events.ts';
import { handleEvent, settle } from '../kernel/kernel.ts';
import { push } from '../kernel/queue.ts';
import type { Task } from '../kernel/task.ts';
import type { World } from '../world.ts';
import { kindOf } from './kinds.ts';

/** The event loop, and the two things that feed it: the steps in their order, and the actions at their times. */

/** Above the order of any other event, so that an action sees the state that the learner saw when acting. */
const FIRST_ACTION_ORDER = 2 ** 29;
/** Both are small integers: storing a float in a field that held integers would discard the engine's compiled code. */
const LAST_ORDER = 2 ** 30 - 1;

export function scheduleScript(world: World): void {
  const { steps, actions } = world.experiment;
  schedule(world, -world.nowMs, null, runSteps, null);
  for (const [index, { atMs, step }] of actions.entries()) {
    const payload = { step, stepIndex: steps.length + index };
    push(world.queue, {
      atMs,
      order: FIRST_ACTION_ORDER + index,
      cause: null,
      host: null,
      sender: null,
      route: null,
      handler: runAction,
      payload,
    });
  }
}

function runSteps(world: World): void {
  const { steps, actions, settleMs } = world.experiment;
  for (let step = steps[world.nextStep]; step; step = steps[world.nextStep]) {
    const task: Task = { holds: 0, onDone: null };
    perform(world, step, world.nextStep++, task);
    if (task.holds > 0) {
      task.onDone = runSteps;
      return;
    }
  }
  world.endMs = actions.reduce((endMs, { atMs }) => Math.max(endMs, atMs + settleMs), world.nowMs);
}

function runAction(world: World, { step, stepIndex }: { step: Step; stepIndex: number }): void {
  perform(world, step, stepIndex);
}

export function perform(world: World, step: Step, stepIndex: number, task: Task = { holds: 0, onDone: null }): void {
  world.cause = null;
  kindOf(step.type).perform(world, { task, stepIndex, ...step });
  settle(world);
}

/** Handles the next event, unless it lies after `limitMs` or after the end of the run. */
export function handleNextEvent(world: World, limitMs: number): boolean {
  const event = world.queue[0];
  if (!event || event.atMs > limitMs || (world.endMs !== null && event.atMs > world.endMs)) return false;
  if (++world.eventCount > world.maxEvents || world.factCount > LIMITS.events)
    throw new ExperimentError([{ code: 'over-limit', limit: 'events', path: [] }]);
  handleEvent(world);
  return true;
}

/** Leaves the world at the end of the millisecond `atMs`, or at the end of the run if that comes first. */
export function runUntil(world: World, atMs: number): void {
  while (handleNextEvent(world, atMs));
  world.nowMs = Math.min(atMs, world.endMs ?? atMs);
  world.order = LAST_ORDER;
}
