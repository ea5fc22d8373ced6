import { BEFORE_START_MS, type Moves, Timeline } from '@offset-zero/sim';
import { momentOfMark } from '../../widgets/player/playback.ts';
import { endOf } from '../../widgets/player/reel.ts';
import type { CompareStep, Plan, PlanStep, QuestionStep, RunStep, TimelineStep } from '../plan/types.ts';
import { type Command, isRevealed, PHASES, type Phase, type RoomState } from '../protocol/state.ts';
import {
  ANSWER_PAGE,
  ASKING_PAGE,
  explanationPages,
  type QuizStep,
  RUN_PAGE,
  SITUATION_PAGE,
  STEPS_PAGE,
  situationPages,
} from '../slides/pages.ts';
import { movesOf, positionOf, type StepRuns } from '../slides/scene.ts';
import { MINUTE_MS } from './pace.ts';

/** What one press does. The name is for the button that says so beforehand. */
export interface Click {
  name:
    | 'step'
    | 'finish'
    | 'play'
    | 'release'
    | 'call-back'
    | 'steps'
    | 'ask'
    | 'answer'
    | 'page'
    | 'event'
    | 'tally'
    | Phase;
  commands: Command[];
}

export interface Standing {
  plan: Plan;
  state: RoomState;
  skipped: readonly string[];
  /** Of the current step, already following the state. */
  scene: StepRuns | null;
  nowMs: number;
}

type Page = [phase: Phase, stop: number];

/** Ends whatever the room was doing on its own, and its countdown. */
export const CALLING_BACK: Command[] = [
  { type: 'release', isReleased: false },
  { type: 'countdown', ms: null },
];

function resting(moves: Moves, atMs: number, speed = 1): Command {
  const { settings: changes, actions } = moves;
  return { type: 'run', run: { changes, actions, atMs, playing: false, untilMs: null, speed } };
}

function playing(moves: Moves, atMs: number, untilMs: number | null, speed = 1): Command {
  const { settings: changes, actions } = moves;
  return { type: 'run', run: { changes, actions, atMs: Math.floor(atMs), playing: true, untilMs, speed } };
}

/** From the picture to the end of the listed steps: what comes after them could seem to contradict the answer. */
function revealing({ quiz: { experiment, setup } }: QuestionStep, plays: boolean): Command {
  const { result, endMs } = new Timeline(experiment);
  const momentOf = (mark: string | null): number | undefined => momentOfMark(experiment, result, mark)?.atMs;
  const [picturedMs, untilMs = endMs] = [momentOf(setup.stage), momentOf(setup.through)];
  const moves = { settings: {}, actions: experiment.actions };
  const fromMs = picturedMs !== undefined && picturedMs < untilMs ? picturedMs : BEFORE_START_MS;
  return plays ? playing(moves, fromMs, untilMs) : resting(moves, untilMs);
}

/** Puts a way through the current challenge on every screen, and plays it. */
export function spotlighting(index: number, moves: Moves, by: string | null): Command[] {
  return [
    { type: 'goto', step: index, phase: 'solution', stop: RUN_PAGE },
    ...CALLING_BACK,
    { type: 'spotlight', spotlight: { moves, by } },
    playing(moves, BEFORE_START_MS, null),
  ];
}

/** Goes to a page of a quiz, with the run that belongs there. */
export function turnTo(step: QuizStep, index: number, state: RoomState, [phase, stop]: Page): Command[] {
  const goto: Command = { type: 'goto', step: index, phase, stop };
  const isHere = state.step === index;
  const ending = isHere && state.phase !== phase ? CALLING_BACK : [];
  if (!isRevealed(phase)) return [goto, ...ending];
  if (step.type === 'question') return [goto, ...ending, revealing(step, phase === 'reveal' && stop === RUN_PAGE)];
  if (isHere && state.spotlight) return [goto];
  return [...spotlighting(index, step.quiz.task.solution, null), goto];
}

function pagesOf(step: QuizStep, phasesBefore: readonly Phase[], moves?: Moves): Page[] {
  const why = explanationPages(step, moves);
  const asking = phasesBefore.map((phase): Page => [phase, ASKING_PAGE]);
  const before = [...situationPages(step).map((page): Page => [PHASES[step.type][0], page]), ...asking];
  if (step.type === 'challenge') {
    return [...before, ['solution', RUN_PAGE], ...why.map((_, page): Page => ['solution', page + 1])];
  }
  return [...before, ['reveal', RUN_PAGE], ['reveal', ANSWER_PAGE], ...why.map((_, page): Page => ['explain', page])];
}

/** The instructor may hold a discussion that wasn't planned, or pass over one that was. Afterwards there is what was held. */
function phasesBefore(step: QuizStep, { phase, visited, step: index }: RoomState): Phase[] {
  if (step.type === 'challenge') return ['work'];
  const { wasRevealed, rounds } = visited[index] ?? {};
  const hasTwoRounds = rounds === 2 || (!wasRevealed && (step.hasDiscussion || phase !== 'vote'));
  return hasTwoRounds ? ['vote', 'discuss', 'revote'] : ['vote'];
}

/** Opens a step at its beginning, or at its end when coming back. A quiz that has been answered stays answered. */
export function entering(plan: Plan, state: RoomState, index: number, isFromEnd = false): Command[] {
  const step = plan.steps[index] as PlanStep;
  const goto: Command = { type: 'goto', step: index, stop: 0 };
  const left = state.visited[index];
  if (step.type === 'slide' || step.type === 'poll') return [goto];
  if (step.type === 'timeline') return [{ ...goto, stop: isFromEnd ? step.events.length - 1 : 0 }];
  if (step.type === 'break') return [goto, { type: 'countdown', ms: step.minutes * MINUTE_MS }];
  if (step.type === 'run' || step.type === 'compare') {
    const moves = { settings: {}, actions: step.type === 'run' ? step.experiment.actions : [] };
    if (!isFromEnd) return [goto, { type: 'run', run: null }];
    return [{ ...goto, stop: step.stops.length }, resting(moves, step.stops.at(-1)?.atMs ?? 0)];
  }
  if (!left || !isRevealed(left.phase)) return [{ ...goto, stop: left && isFromEnd ? ASKING_PAGE : SITUATION_PAGE }];
  const answered = pagesOf(step, []).filter(([phase]) => isRevealed(phase));
  return turnTo(step, index, state, answered.at(isFromEnd ? -1 : 0) as Page);
}

export function neighbour({ plan, state, skipped }: Omit<Standing, 'scene' | 'nowMs'>, by: 1 | -1): number | null {
  let index = state.step + by;
  while (skipped.includes(plan.steps[index]?.id ?? '')) index += by;
  return plan.steps[index] ? index : null;
}

function leaving(standing: Standing, by: 1 | -1): Click | null {
  const index = neighbour(standing, by);
  return index === null ? null : { name: 'step', commands: entering(standing.plan, standing.state, index, by < 0) };
}

function inQuiz(standing: Standing, step: QuizStep, by: 1 | -1): Click | null {
  const { state } = standing;
  if (state.isReleased) return { name: 'call-back', commands: CALLING_BACK };
  const pages = pagesOf(step, phasesBefore(step, state), state.spotlight?.moves);
  const phases: readonly Phase[] = PHASES[step.type];
  const rank = (stop: number): number =>
    stop === STEPS_PAGE && !isRevealed(state.phase) ? (SITUATION_PAGE + ASKING_PAGE) / 2 : stop;
  const order = ([phase, stop]: Page): number =>
    phases.indexOf(phase) - phases.indexOf(state.phase) || rank(stop) - rank(state.stop);
  const page = by > 0 ? pages.find((each) => order(each) > 0) : pages.findLast((each) => order(each) < 0);
  if (!page) return leaving(standing, by);
  const within = isRevealed(state.phase)
    ? state.phase === 'reveal'
      ? 'answer'
      : 'page'
    : page[1] === STEPS_PAGE
      ? 'steps'
      : 'ask';
  return { name: page[0] === state.phase ? within : page[0], commands: turnTo(step, state.step, state, page) };
}

function inTimeline(standing: Standing, { events }: TimelineStep, by: 1 | -1): Click | null {
  const { step, stop } = standing.state;
  return events[stop + by]
    ? { name: 'event', commands: [{ type: 'goto', step, stop: stop + by }] }
    : leaving(standing, by);
}

function inPoll(standing: Standing, by: 1 | -1): Click | null {
  const { step, phase } = standing.state;
  const phases: readonly Phase[] = PHASES.poll;
  const next = phases[phases.indexOf(phase) + by];
  if (!next) return leaving(standing, by);
  return { name: by > 0 ? 'tally' : 'vote', commands: [{ type: 'goto', step, phase: next }, ...CALLING_BACK] };
}

/** A stop past the last marks the task as given, so that the clicker doesn't release the room a second time. */
export function releasing(step: PlanStep, state: RoomState): Command[] {
  const stop = 'stops' in step && state.stop >= step.stops.length ? step.stops.length + 1 : state.stop;
  return [
    { type: 'goto', step: state.step, stop },
    { type: 'release', isReleased: true },
  ];
}

/** Goes by where the run is, since the instructor may have moved it by hand. Their changes to it are kept. */
function inRun(standing: Standing, step: RunStep | CompareStep, scene: StepRuns, by: 1 | -1): Click | null {
  const { state, nowMs } = standing;
  const { stops } = step;
  if (state.isReleased) {
    return by > 0 && state.stop > stops.length ? leaving(standing, by) : { name: 'call-back', commands: CALLING_BACK };
  }
  const { atMs } = positionOf(scene, state.run, nowMs);
  const endMs = endOf(scene.clock.$reel.get());
  const moments = [scene.startMs, ...stops.map((stop) => Math.min(stop.atMs, endMs))];
  const reached = Math.min(state.stop, stops.length);
  const byTime = by > 0 ? moments.findIndex((ms) => ms > atMs) : moments.findLastIndex((ms) => ms < atMs);
  const stop = moments[reached] === atMs ? reached + by : byTime;
  const [targetMs, moves, speed] = [moments[stop], movesOf(state, scene.actions), state.run?.speed];
  if (targetMs !== undefined) {
    const run = by > 0 ? playing(moves, atMs, targetMs, speed) : resting(moves, targetMs, speed);
    return { name: 'play', commands: [{ type: 'goto', step: state.step, stop }, run] };
  }
  const hasTask = step.type === 'run' && step.task.ko.length > 0 && state.stop <= stops.length;
  if (by > 0 && hasTask) return { name: 'release', commands: releasing(step, { ...state, stop: stops.length }) };
  return leaving(standing, by);
}

/** One press of Next or Back. Null at either end of the plan. */
export function click(standing: Standing, by: 1 | -1): Click | null {
  const { plan, state, scene, nowMs } = standing;
  const step = plan.steps[state.step] as PlanStep;
  if (step.type === 'timeline') return inTimeline(standing, step, by);
  if (step.type === 'poll') return inPoll(standing, by);
  if (!scene || step.type === 'slide' || step.type === 'break') return leaving(standing, by);
  const { towardsMs } = positionOf(scene, state.run, nowMs);
  const isRunHidden = step.type === 'challenge' && state.phase === 'solution' && state.stop > RUN_PAGE;
  if (by > 0 && towardsMs !== null && !isRunHidden) {
    return { name: 'finish', commands: [resting(movesOf(state, scene.actions), towardsMs, state.run?.speed)] };
  }
  return step.type === 'run' || step.type === 'compare' ? inRun(standing, step, scene, by) : inQuiz(standing, step, by);
}
