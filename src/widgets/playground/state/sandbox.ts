import {
  BEFORE_START_MS,
  type Experiment,
  ExperimentError,
  type LinkProblem,
  type Problem,
  type Step,
  Timeline,
} from '@offset-zero/sim';
import { atom, computed, type ReadableAtom, type WritableAtom } from 'nanostores';
import { type Clock, createClock } from '../../player/clock.ts';
import { createPlayback, type Playback } from '../../player/playback.ts';
import { endOf } from '../../player/reel.ts';
import { PLAYGROUND_LIMITS, type PlaygroundLimit, passedLimit } from '../../share/playground-limits.ts';
import { isSame, readBack } from './identity.ts';
import { createRunner, RUN_OPTIONS, type Runner } from './runner.ts';
import type { SceneNotes } from './scene-notes.ts';
import {
  actedOn,
  type Draft,
  experimentOf,
  hasActionsAfter,
  lastingUntil,
  type Work,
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

/** A change with short runs is already made when this is returned. */
type Outcome = Promise<Refusal | null>;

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
  show(workspace: Workspace): Outcome;
  change(workspace: Workspace, atMs?: number): Outcome;
  /** Runs the active branch again as this experiment, and shows the same moment. */
  edit(experiment: Experiment): Outcome;
  /** Keeps unfinished text with the active branch. Nothing is run, and it is not a step to undo. */
  setDraft(draft: Draft | undefined): void;
  /** The same for the branch's scene. */
  setNotes(notes: SceneNotes): void;
  /** Does the steps at the moment shown. In the past, that makes a new branch, unless a copy already keeps the old run. */
  act(...steps: Step[]): Outcome;
  /** Moves on by this much, past the end of the run if need be. */
  skip(ms: number): Outcome;
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Starts afresh, with nothing to undo. `onLeave` is called just before the present work goes. */
  load(workspace: Workspace, atMs: number, onLeave?: () => void): Outcome;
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
  const firstRun = new Timeline(first, RUN_OPTIONS);
  const { run, ...waiting } = createRunner(firstRun);
  const $state = atom({ workspace: workspaceOf(first), runs: [firstRun] as Runs });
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

  /** Runs the branches on screen and, unless they are refused, calls `accept` with the way to put them there. */
  const offer = async (workspace: Workspace, atMs: number, accept: (put: () => void) => void): Outcome => {
    const put = (runs: Runs): void => {
      watchedMs.set(current(), clock.$seenMs.get());
      $state.set({ workspace, runs });
      $notice.set(null);
      clock.$seenMs.set(watchedMs.get(current()) ?? BEFORE_START_MS);
      clock.seek(atMs);
    };
    const shown = [workspace.active, workspace.compared].flatMap((letter) =>
      letter ? experimentOf(workspace, letter) : [],
    );
    try {
      const limit = limitPassedIn(workspace, checked);
      if (limit) return { kind: 'limit', limit };
      return (await run(shown, (runs) => accept(() => put(runs as Runs)))) ? null : { kind: 'cancelled' };
    } catch (error) {
      if (error instanceof ExperimentError && error.problems[0]) return refusalOf(error.problems[0]);
      throw error;
    }
  };
  const show = (workspace: Workspace, atMs: number = nowMs()): Outcome => offer(workspace, atMs, (put) => put());
  const change = (workspace: Workspace, atMs: number = nowMs()): Outcome =>
    offer(workspace, atMs, (put) => {
      $history.set({ past: [...$history.get().past, $workspace.get()].slice(-MOST_UNDONE), future: [] });
      put();
    });
  const keepBeside = (typed: Pick<Work, 'draft' | 'notes'>): void =>
    $state.set({ ...$state.get(), workspace: withWork($workspace.get(), typed) });
  const travel = async (from: 'past' | 'future', to: 'past' | 'future'): Promise<void> => {
    const history = $history.get();
    const [before, target] = [$workspace.get(), history[from].at(-1)];
    if (!target) return;
    await offer(withDraftsOf(before, target), nowMs(), (put) => {
      $history.set({ ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], before] });
      put();
    });
  };

  clock.seek(startMs);
  // The change will be shown at the moment when it was asked for.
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
    edit: (experiment) => change(withExperiment($workspace.get(), experiment)),
    setDraft: (draft) => keepBeside({ draft }),
    setNotes: (notes) => keepBeside({ notes }),
    async act(...steps) {
      const [before, atMs] = [$workspace.get(), Math.max(0, nowMs())];
      const hasTwin = before.branches.filter(({ experiment }) => isSame(experiment, current())).length > 1;
      const hasRoom = before.branches.length < PLAYGROUND_LIMITS.branches;
      const isPast = !hasTwin && (hasActionsAfter(current(), atMs) || (hasRoom && atMs < clock.$seenMs.get()));
      const after = (isPast ? withBranch : withExperiment)(before, actedOn(current(), atMs, steps));
      const refusal = await change(after, atMs);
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
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    load: (workspace, atMs, onLeave) =>
      offer(workspace, atMs, (put) => {
        onLeave?.();
        put();
        $history.set({ past: [], future: [] });
        $opened.set($opened.get() + 1);
        clock.$seenMs.set(BEFORE_START_MS);
        clock.seek(atMs);
      }),
  };
}

/** Waits for a change, and puts a refusal where the user will see it. True if there was none. */
export async function attempt(sandbox: Sandbox, outcome: Outcome, onDone?: () => void): Promise<boolean> {
  const refusal = await outcome;
  if (refusal) sandbox.$notice.set(refusal);
  else onDone?.();
  return refusal === null;
}
