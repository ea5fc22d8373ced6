import {
  BEFORE_START_MS,
  type Experiment,
  ExperimentError,
  type LinkProblem,
  type Problem,
  type Step,
  type Timeline,
} from '@offset-zero/sim';
import { atom, computed, type ReadableAtom, type WritableAtom } from 'nanostores';
import { type Clock, createClock } from '../../player/clock.ts';
import { createPlayback, type Playback } from '../../player/playback.ts';
import { endOf } from '../../player/reel.ts';
import { isSame, readBack } from './identity.ts';
import { PLAYGROUND_LIMITS, type PlaygroundLimit, passedLimit } from './limits.ts';
import { Cancelled, createRunner, type Runner } from './runner.ts';
import {
  actedOn,
  type Draft,
  experimentOf,
  hasActionsAfter,
  lastingUntil,
  type Workspace,
  withBranch,
  withDraftsOf,
  withExperiment,
  withWork,
  workspaceOf,
} from './workspace.ts';

/** Why a change was not made. Everything stays as it was. */
export type Refusal =
  | { kind: 'limit'; limit: PlaygroundLimit }
  | { kind: 'problem'; problem: Problem }
  | { kind: 'link'; problem: LinkProblem }
  | { kind: 'cancelled' };

export type Notice =
  | Refusal
  | { kind: 'forked'; from: string; to: string }
  | { kind: 'copied' | 'shelved' | 'found' | 'fixed' | 'applied' | 'claims' };

/** A workspace under one clock. A change is run before it is accepted, so what is held can always be shown. */
export interface Sandbox extends Omit<Runner, 'run'> {
  clock: Clock;
  $workspace: ReadableAtom<Workspace>;
  $history: ReadableAtom<{ past: readonly Workspace[]; future: readonly Workspace[] }>;
  $notice: WritableAtom<Notice | null>;
  /** Counts the times that something else has been opened. */
  $opened: ReadableAtom<number>;
  active: Playback;
  /** The active run again while nothing is compared. */
  compared: Playback;
  nowMs(): number;
  /** Changes which branches are shown, which is not a step to undo. */
  show(workspace: Workspace): Refusal | null;
  change(workspace: Workspace, atMs?: number): Refusal | null;
  /** Runs the active branch again as this experiment, and shows the same moment. */
  edit(experiment: Experiment): Refusal | null;
  /** Keeps unfinished text with the active branch. Nothing is run, and it is not a step to undo. */
  setDraft(draft: Draft | undefined): void;
  /** Does the steps at the moment shown. In the past, that makes a new branch, unless a copy already keeps the old run. */
  act(...steps: Step[]): Refusal | null;
  /** Moves on by this much, past the end of the run if need be. */
  skip(ms: number): Refusal | null;
  undo(): void;
  redo(): void;
  /** Starts afresh, with nothing to undo. */
  load(workspace: Workspace, atMs: number): Refusal | null;
}

const LONGEST_ON_SCREEN_MS = 120_000;
const MOST_UNDONE = 100;

type Runs = [active: Timeline, compared?: Timeline];

function refusalOf(problem: Problem): Refusal {
  const isWork = problem.code === 'over-limit' && (problem.limit === 'events' || problem.limit === 'outcomeRows');
  return isWork ? { kind: 'limit', limit: 'events' } : { kind: 'problem', problem };
}

/** Throws an `ExperimentError` for what could not be read back from a link, a file or storage. */
function limitPassedIn({ branches }: Workspace, checked: WeakSet<Experiment>): PlaygroundLimit | undefined {
  if (branches.length > PLAYGROUND_LIMITS.branches) return 'branches';
  for (const { experiment } of branches) {
    if (checked.has(experiment)) continue;
    const passed = passedLimit(experiment);
    if (passed) return passed.limit;
    readBack(experiment);
    checked.add(experiment);
  }
  return undefined;
}

export function createSandbox(first: Experiment, startMs: number = BEFORE_START_MS): Sandbox {
  const { run, ...waiting } = createRunner();
  /** Only the branches on screen are run. */
  const runsOf = (workspace: Workspace): Runs => {
    const active = run(experimentOf(workspace));
    return workspace.compared === null ? [active] : [active, run(experimentOf(workspace, workspace.compared))];
  };
  const $state = atom({ workspace: workspaceOf(first), runs: runsOf(workspaceOf(first)) });
  const $workspace = computed($state, ({ workspace }) => workspace);
  const $runs = computed($state, ({ runs }) => runs);
  const $opened = atom(0);
  const $history = atom<{ past: Workspace[]; future: Workspace[] }>({ past: [], future: [] });
  const $notice = atom<Notice | null>(null);
  const clock = createClock(
    computed($runs, (runs) => runs.filter((one) => one !== undefined)),
    { longestMs: LONGEST_ON_SCREEN_MS },
  );
  /** How far each run has been watched. Anything earlier is its past. */
  const watchedMs = new WeakMap<Experiment, number>();
  const checked = new WeakSet<Experiment>();
  const nowMs = (): number => Math.floor(clock.$atMs.get());
  const current = (): Experiment => experimentOf($workspace.get());

  const show = (workspace: Workspace, atMs: number = nowMs()): Refusal | null => {
    let runs: Runs;
    try {
      const limit = limitPassedIn(workspace, checked);
      if (limit) return { kind: 'limit', limit };
      runs = runsOf(workspace);
    } catch (error) {
      if (error instanceof Cancelled) return { kind: 'cancelled' };
      if (error instanceof ExperimentError && error.problems[0]) return refusalOf(error.problems[0]);
      throw error;
    }
    watchedMs.set(current(), clock.$seenMs.get());
    $state.set({ workspace, runs });
    $notice.set(null);
    clock.$seenMs.set(watchedMs.get(current()) ?? BEFORE_START_MS);
    clock.seek(atMs);
    return null;
  };
  const change = (workspace: Workspace, atMs?: number): Refusal | null => {
    const before = $workspace.get();
    const refusal = show(workspace, atMs);
    if (!refusal) $history.set({ past: [...$history.get().past, before].slice(-MOST_UNDONE), future: [] });
    return refusal;
  };
  const edit = (experiment: Experiment): Refusal | null => change(withExperiment($workspace.get(), experiment));
  const travel = (from: 'past' | 'future', to: 'past' | 'future'): void => {
    const history = $history.get();
    const [before, target] = [$workspace.get(), history[from].at(-1)];
    if (!target || show(withDraftsOf(before, target))) return;
    $history.set({ ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], before] });
  };

  clock.seek(startMs);
  // A deed that is done again must find the same moment.
  waiting.$waiting.listen((used) => used === null || clock.pause());
  return {
    ...waiting,
    clock,
    $workspace,
    $history,
    $notice,
    $opened,
    active: createPlayback(
      clock,
      computed($state, ({ runs }) => runs[0]),
    ),
    compared: createPlayback(
      clock,
      computed($state, ({ runs }) => runs[1] ?? runs[0]),
    ),
    nowMs,
    show,
    change,
    edit,
    setDraft: (draft) => $state.set({ ...$state.get(), workspace: withWork($workspace.get(), { draft }) }),
    act(...steps) {
      const [before, atMs] = [$workspace.get(), Math.max(0, nowMs())];
      const hasTwin = before.branches.filter(({ experiment }) => isSame(experiment, current())).length > 1;
      const hasRoom = before.branches.length < PLAYGROUND_LIMITS.branches;
      const isPast = !hasTwin && (hasActionsAfter(current(), atMs) || (hasRoom && atMs < clock.$seenMs.get()));
      const after = (isPast ? withBranch : withExperiment)(before, actedOn(current(), atMs, steps));
      const refusal = change(after, atMs);
      if (!refusal && isPast) $notice.set({ kind: 'forked', from: before.active, to: after.active });
      return refusal;
    },
    skip(ms) {
      const atMs = Math.max(0, nowMs()) + ms;
      const isInside =
        atMs <= Math.min(endOf(clock.$reel.get()), ...$state.get().runs.map((one) => one?.endMs ?? atMs));
      const { branches, active, compared } = $workspace.get();
      const longer = branches.map((branch) =>
        [active, compared].includes(branch.letter)
          ? { ...branch, experiment: lastingUntil(branch.experiment, atMs) }
          : branch,
      );
      return isInside ? show($workspace.get(), atMs) : change({ ...$workspace.get(), branches: longer }, atMs);
    },
    undo: () => void waiting.patiently(() => travel('past', 'future')),
    redo: () => void waiting.patiently(() => travel('future', 'past')),
    load(workspace, atMs) {
      const refusal = show(workspace, atMs);
      if (refusal) return refusal;
      $history.set({ past: [], future: [] });
      $opened.set($opened.get() + 1);
      clock.$seenMs.set(BEFORE_START_MS);
      clock.seek(atMs);
      return null;
    },
  };
}

/** Makes a change that may take its time, and puts a refusal where the user will see it. */
export function attempt(sandbox: Sandbox, deed: () => Refusal | null, onDone?: () => void): void {
  sandbox.patiently(() => accepted(sandbox, deed()) && onDone?.());
}

/** Puts a refusal where the user will see it. True if there was none. */
export function accepted(sandbox: Sandbox, refusal: Refusal | null): boolean {
  if (refusal) sandbox.$notice.set(refusal);
  return refusal === null;
}
