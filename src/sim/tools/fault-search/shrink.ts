import { createWorld } from '../../engine/cluster.ts';
import type { Claim, Experiment, Step } from '../../engine/experiment/types.ts';
import { runUntil } from '../../engine/steps/script.ts';
import type { RunOptions, World } from '../../engine/world.ts';
import type { Harm } from '../../formats/search-scope.ts';
import { harmsIn } from './observe.ts';
import type { Hit } from './trial.ts';
import { MOST_EVENTS, unlessTooLong } from './trial.ts';
import type { Work } from './types.ts';

/** Turns a hit into steps that a person would write: no record that isn't needed, and round waits with a margin. */

export type Script = Pick<Experiment, 'steps' | 'actions' | 'settleMs'>;

export interface Shrunk {
  script: Script;
  robust: boolean;
}

export function claimOf(harm: Harm): Claim {
  if (harm === 'outage') return { query: 'sends.last.result', not: 'acked' };
  const records = {
    loss: '[fates=lost][result!=failed]',
    duplicate: '[fates=duplicated]',
    reorder: '[fates=reordered]',
  };
  return { query: `ledger${records[harm]}.count`, min: 1 };
}

/** Ways in which a real run differs from the one that was found. */
export interface Disturbance extends RunOptions {
  stretch?: number;
  /** Between steps that have no wait between them. */
  pauseMs?: number;
}

export const DISTURBANCES: readonly Disturbance[] = [
  { seed: 101, stretch: 0.8 },
  { seed: 102, stretch: 1.3, pauseMs: 300 },
  { seed: 103, stretch: 0.8, latencyScale: 2 },
  { seed: 104, stretch: 0.8, latencyScale: 0.2 },
  { seed: 105, pauseMs: 50 },
  { seed: 106, stretch: 0.8 },
];
const ROBUST = DISTURBANCES.length;
const CAUGHT_UP_MS = 5000;
const NOTICED_MS = 15_000;
const ROUND_WAITS_MS = [2000, CAUGHT_UP_MS, NOTICED_MS, 20_000, 30_000, 60_000];

function disturbed(steps: readonly Step[], { stretch = 1, pauseMs = 0 }: Disturbance): Step[] {
  return steps.flatMap((step): Step[] =>
    step.type === 'wait' ? [{ ...step, ms: Math.round(step.ms * stretch) }] : [step, { type: 'wait', ms: pauseMs }],
  );
}

function worldAfter({ probe }: Hit, script: Partial<Script>, options: RunOptions = {}): World | undefined {
  return unlessTooLong(() => {
    const world = createWorld({ ...probe.stage, ...script }, { ...options, maxEvents: MOST_EVENTS }, 'nothing');
    runUntil(world, Number.POSITIVE_INFINITY);
    return world;
  });
}

function doesHarm(hit: Hit, steps: Step[], options: RunOptions = {}): boolean {
  const world = worldAfter(hit, { steps }, options);
  if (!world) return false;
  if (hit.harm !== 'outage') return harmsIn(world).includes(hit.harm);
  const result = world.records.at(-1)?.result;
  return result === 'failed' || result === 'pending';
}

/** How many disturbances the harm outlasts; -1 if it doesn't happen, or can't reach `least`. */
function robustness(hit: Hit, steps: Step[], least = 0): number {
  if (!doesHarm(hit, steps)) return -1;
  let best = ROBUST;
  for (const disturbance of DISTURBANCES) {
    if (!doesHarm(hit, disturbed(steps, disturbance), disturbance) && --best < least) return -1;
  }
  return best;
}

function asSteps(hit: Hit): Step[] {
  const steps: Step[] = [];
  let nowMs = 0;
  const waitUntil = (atMs: number): void => {
    if (atMs > nowMs) steps.push({ type: 'wait', ms: atMs - nowMs });
    nowMs = Math.max(nowMs, atMs);
  };
  for (const { atMs, step } of hit.actions) {
    waitUntil(atMs);
    steps.push(step);
    // Unlike actions, these two steps last until they are done.
    if (step.type === 'stop' || step.type === 'start') nowMs = worldAfter(hit, { steps })?.nowMs ?? nowMs;
  }
  // In the search a failing write may share the batch, and so the deadline, of an earlier one that will be dropped.
  waitUntil(hit.harm === 'outage' ? nowMs + hit.probe.patienceMs : hit.endMs);
  return steps;
}

function withoutStep(steps: readonly Step[], index: number): Step[] {
  const [before, after] = [steps[index - 1], steps[index + 1]];
  if (after?.type !== 'wait' || (before && before.type !== 'wait')) return steps.toSpliced(index, 1);
  return before ? steps.toSpliced(index - 1, 3, { type: 'wait', ms: before.ms + after.ms }) : steps.slice(2);
}

/** What the step at `index` might become, the simplest first. */
function simplerThan(steps: readonly Step[], index: number, { harm }: Hit): Step[][] {
  const step = steps[index] as Step;
  const isOutage = harm === 'outage';
  // An outage keeps a write that works, the time for failover, and the write that fails.
  if (step.type === 'send')
    return isOutage && (index === 0 || index >= steps.length - 2) ? [] : [withoutStep(steps, index)];
  if (step.type !== 'wait') return [];
  const lasting = (ms: number): Step[] => steps.with(index, { type: 'wait', ms });
  const rounded = step.ms < 5000 ? Math.round(step.ms / 1000) * 1000 : Math.ceil(step.ms / 5000) * 5000;
  const before = steps[index - 1]?.type;
  if (isOutage) return rounded > 0 ? [lasting(rounded)] : [];
  const waits = [...ROUND_WAITS_MS, rounded, rounded * 2].filter(
    (ms) => ms > 0 && ms <= Math.max(2 * rounded, CAUGHT_UP_MS),
  );
  const sorted = [...new Set(waits)].sort((a, b) => a - b);
  // On real brokers a write takes a while, and so does catching up after a repair.
  if (before === 'send') return sorted.map(lasting);
  if (before === 'start' || before === 'heal') return sorted.filter((ms) => ms >= CAUGHT_UP_MS).map(lasting);
  // After a fault, a few seconds would race the controller's noticing it.
  return [steps.toSpliced(index, 1), ...sorted.filter((ms) => ms >= Math.min(rounded, NOTICED_MS)).map(lasting)];
}

/** The schedule exactly as the search ran it. */
export function unshrunk({ actions, endMs }: Hit): Shrunk {
  return { script: { steps: [], actions: [...actions], settleMs: endMs - (actions.at(-1)?.atMs ?? 0) }, robust: false };
}

/** For a harm that strikes in the middle of a stop or a start, which steps can't express. */
function withFewerSends(hit: Hit): Shrunk {
  let { actions } = hit;
  // An outage is told by its last write, which must stay the one that it was.
  for (const send of hit.harm === 'outage' ? [] : actions.filter(({ step }) => step.type === 'send').reverse()) {
    const fewer = actions.filter((action) => action !== send);
    const world = worldAfter(hit, unshrunk({ ...hit, actions: fewer }).script);
    if (world && harmsIn(world).includes(hit.harm)) actions = fewer;
  }
  return unshrunk({ ...hit, actions });
}

export function* shrink(hit: Hit): Work<void, Shrunk> {
  const { settleMs } = hit.probe.stage;
  let steps = asSteps(hit);
  let score = robustness(hit, steps);
  if (score < 0) return withFewerSends(hit);
  // The search waited only as long as this seed's timers needed.
  const padded = steps.map((step) => (step.type === 'wait' && step.ms > 5000 ? { ...step, ms: step.ms * 2 } : step));
  const paddedScore = score === ROBUST ? -1 : robustness(hit, padded, score + 1);
  if (paddedScore > score) [steps, score] = [padded, paddedScore];
  for (const type of ['send', 'wait', 'send', 'wait'] as const) {
    // From the end, so that a removal moves no step that is still to come.
    for (let index = steps.length - 1; index >= 0; index--) {
      if (steps[index]?.type !== type) continue;
      let least = score;
      for (const candidate of simplerThan(steps, index, hit)) {
        if (least > ROBUST) break;
        const found = JSON.stringify(candidate) === JSON.stringify(steps) ? score : robustness(hit, candidate, least);
        if (found >= least) [steps, score, least] = [candidate, found, found + 1];
      }
      yield;
    }
  }
  return { script: { steps, actions: [], settleMs }, robust: score === ROBUST };
}
