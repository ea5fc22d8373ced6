import {
  type Backdrop,
  DEFAULT_SETTLE_MS,
  type Drawing,
  type Experiment,
  type SharedRun,
  type Step,
  type TimedAction,
} from '@offset-zero/sim';
import { isSame } from './identity.ts';
import type { SceneNotes } from './scene-notes.ts';

/** The branches that a user has made from one starting point. A workspace never changes: an edit gives another. */
export interface Workspace {
  /** In the order of their letters. */
  branches: Branch[];
  /** The letter of the branch that forms and actions change. */
  active: string;
  compared: string | null;
  /** It came by a link, which held only the drawn part of a cluster. */
  isPart?: true | undefined;
}

/** Text that has not been applied, and the fingerprint of the experiment that it began as. */
export interface Draft {
  text: string;
  base: string;
}

/** An experiment has no room for comments, params or mistakes, so what its author typed is kept beside it. */
export interface Work extends Drawing {
  /** The text that was last applied or opened. Forms and actions may have changed the experiment since. */
  text?: string | undefined;
  draft?: Draft | undefined;
  /** How the run is told as a scene. */
  notes?: SceneNotes | undefined;
}

export interface Branch extends Work {
  letter: string;
}

export const LETTERS = 'ABCDEFGH';

export function workspaceOf(experiment: Experiment, beside: Omit<Work, 'experiment'> = {}): Workspace {
  return { branches: [{ ...beside, letter: 'A', experiment }], active: 'A', compared: null };
}

export function branchOf({ branches, active }: Workspace, letter: string = active): Branch {
  return branches.find((branch) => branch.letter === letter) as Branch;
}

export function experimentOf(workspace: Workspace, letter?: string): Experiment {
  return branchOf(workspace, letter).experiment;
}

const byLetter = (a: Branch, b: Branch): number => LETTERS.indexOf(a.letter) - LETTERS.indexOf(b.letter);

/** Changes the active branch. */
export function withWork(workspace: Workspace, change: Partial<Work>): Workspace {
  const branches = workspace.branches.map((branch) =>
    branch.letter === workspace.active ? { ...branch, ...change } : branch,
  );
  return { ...workspace, branches };
}

export function withExperiment(workspace: Workspace, experiment: Experiment): Workspace {
  return withWork(workspace, { experiment });
}

/** Typing is no step to undo, so a branch keeps its unfinished text and its scene through one. */
export function withDraftsOf(present: Workspace, workspace: Workspace): Workspace {
  const branches = workspace.branches.map((branch) => {
    const now = present.branches.find(({ letter }) => letter === branch.letter);
    if (!now || (now.draft === branch.draft && now.notes === branch.notes)) return branch;
    return { ...branch, draft: now.draft, notes: now.notes };
  });
  return { ...workspace, branches };
}

/** Choosing the compared branch swaps the two, so that both stay on screen. */
export function withActive(workspace: Workspace, letter: string): Workspace {
  const compared = workspace.compared === letter ? workspace.active : workspace.compared;
  return { ...workspace, active: letter, compared };
}

/** The new branch becomes the active one. With every letter in use it gets none, which the sandbox refuses. */
function withAdded(workspace: Workspace, work: Work): Workspace {
  const letter = [...LETTERS].find((free) => !workspace.branches.some((branch) => branch.letter === free)) ?? '';
  return { ...workspace, branches: [...workspace.branches, { ...work, letter }].sort(byLetter), active: letter };
}

/** A fork of the active branch, with its comments and the cluster behind it. */
export function withBranch(workspace: Workspace, experiment: Experiment): Workspace {
  const { draft: _, ...inherited } = branchOf(workspace);
  return withAdded(workspace, { ...inherited, experiment });
}

/** Goes to the branch that holds this drawing, making one if none does. */
export function showing(workspace: Workspace, drawing: Drawing): Workspace {
  const known = workspace.branches.find(
    ({ experiment, backdrop }) =>
      isSame(experiment, drawing.experiment) && backdrop?.packed === drawing.backdrop?.packed,
  );
  return known ? withActive(workspace, known.letter) : withAdded(workspace, drawing);
}

/** Shows `after` beside `before`. What was claimed of the one is not claimed of the other. */
export function showingChange(workspace: Workspace, before: Drawing, after: Drawing): Workspace {
  const first = showing(workspace, before);
  return comparing(showing(first, { ...after, experiment: { ...after.experiment, expect: [] } }), first.active);
}

export function withoutBranch(workspace: Workspace, letter: string): Workspace {
  const branches = workspace.branches.filter((branch) => branch.letter !== letter);
  const { active, compared } = workspace;
  if (!branches[0]) return workspace;
  if (letter === active) return { ...workspace, branches, active: compared ?? branches[0].letter, compared: null };
  return { ...workspace, branches, compared: letter === compared ? null : compared };
}

/** Puts this branch beside the active one, or ends the comparison. */
export function comparing(workspace: Workspace, letter: string | null): Workspace {
  return { ...workspace, compared: letter === workspace.active ? null : letter };
}

/** An action that does nothing. It only makes the run last until its time. */
export const isHorizon = ({ step }: TimedAction): boolean => step.type === 'wait';

export function hasActionsAfter({ actions }: Experiment, atMs: number): boolean {
  return actions.some((action) => action.atMs > atMs && !isHorizon(action));
}

/** The same run up to `atMs`, then these steps, with time enough for their consequences. */
export function actedOn(experiment: Experiment, atMs: number, steps: readonly Step[]): Experiment {
  const kept = experiment.actions.filter((action) => action.atMs <= atMs && !isHorizon(action));
  const actions = [...kept, ...steps.map((step) => ({ atMs, step }))];
  return { ...experiment, actions, settleMs: Math.max(experiment.settleMs, DEFAULT_SETTLE_MS) };
}

export function lastingUntil(experiment: Experiment, atMs: number): Experiment {
  if (experiment.actions.some((action) => action.atMs >= atMs)) return experiment;
  const horizon: TimedAction = { atMs, step: { type: 'wait', ms: 0 } };
  return { ...experiment, actions: [...experiment.actions.filter((action) => !isHorizon(action)), horizon] };
}

/** What a branch's picture leaves out of its cluster, if anything. */
export function undrawnOf({ backdrop }: Work): Backdrop['hidden'] | undefined {
  return backdrop && backdrop.hidden.partitions + backdrop.hidden.brokers > 0 ? backdrop.hidden : undefined;
}

export function sharedRunOf({ branches, active, compared, isPart }: Workspace, atMs: number): SharedRun {
  const part = (isPart || branches.some(undrawnOf)) && { isPart: true as const };
  const rank = ({ letter }: Branch): number => (letter === active ? 0 : letter === compared ? 1 : 2);
  const ordered = [...branches].sort((a, b) => rank(a) - rank(b));
  const [experiment, ...others] = ordered.map((branch) => branch.experiment) as [Experiment, ...Experiment[]];
  if (others.length === 0) return { experiment, atMs, ...part };
  const letters = ordered.map(({ letter }) => letter).join('');
  return { experiment, atMs, branches: others, letters, ...part, ...(compared === null && { isApart: true }) };
}

export function workspaceOfRun({
  experiment,
  branches: others = [],
  letters = '',
  isApart,
  isPart,
}: SharedRun): Workspace {
  const runs = [experiment, ...others];
  const known = new Set([...letters].filter((letter) => LETTERS.includes(letter)));
  const names = known.size === runs.length ? [...known] : [...LETTERS];
  const branches = runs.map((run, index) => ({ letter: names[index] ?? '', experiment: run }));
  const compared = isApart ? null : (branches[1]?.letter ?? null);
  return { active: names[0] ?? '', compared, branches: branches.sort(byLetter), isPart };
}
