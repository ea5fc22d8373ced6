import {
  DEFAULT_SETTLE_MS,
  type Experiment,
  type SettingChanges,
  type SharedRun,
  type Step,
  type TimedAction,
  withSettings,
} from '@offset-zero/sim';
import { isSame } from './identity.ts';

/** The branches that a user has made from one starting point. A workspace never changes: an edit gives another. */
export interface Workspace {
  /** In the order of their letters. */
  branches: Branch[];
  /** The letter of the branch that forms and actions change. */
  active: string;
  compared: string | null;
}

export interface Branch {
  letter: string;
  experiment: Experiment;
}

export const LETTERS = 'ABCDEFGH';

export function workspaceOf(experiment: Experiment): Workspace {
  return { branches: [{ letter: 'A', experiment }], active: 'A', compared: null };
}

export function experimentOf({ branches, active }: Workspace, letter: string = active): Experiment {
  return (branches.find((branch) => branch.letter === letter) as Branch).experiment;
}

const byLetter = (a: Branch, b: Branch): number => LETTERS.indexOf(a.letter) - LETTERS.indexOf(b.letter);

export function withExperiment(workspace: Workspace, experiment: Experiment): Workspace {
  const branches = workspace.branches.map((branch) =>
    branch.letter === workspace.active ? { ...branch, experiment } : branch,
  );
  return { ...workspace, branches };
}

/** Choosing the compared branch swaps the two, so that both stay on screen. */
export function withActive(workspace: Workspace, letter: string): Workspace {
  const compared = workspace.compared === letter ? workspace.active : workspace.compared;
  return { ...workspace, active: letter, compared };
}

/** The new branch becomes the active one. With every letter in use it gets none, which the sandbox refuses. */
export function withBranch(workspace: Workspace, experiment: Experiment): Workspace {
  const letter = [...LETTERS].find((free) => !workspace.branches.some((branch) => branch.letter === free)) ?? '';
  return { ...workspace, branches: [...workspace.branches, { letter, experiment }].sort(byLetter), active: letter };
}

/** Goes to the branch that holds this experiment, making one if none does. */
export function showing(workspace: Workspace, experiment: Experiment): Workspace {
  const known = workspace.branches.find((branch) => isSame(branch.experiment, experiment));
  return known ? withActive(workspace, known.letter) : withBranch(workspace, experiment);
}

/** The active run under other settings, beside the original. Throws an `ExperimentError` if Kafka would refuse them. */
export function withChangedCopy(workspace: Workspace, changes: SettingChanges): Workspace {
  const changed = { ...withSettings(experimentOf(workspace), changes), expect: [] };
  return comparing(showing(workspace, changed), workspace.active);
}

/** A fix shows nothing in a run with no harm, so it is compared on one of these: the one on screen, or else the first. */
export function withFixCompared(
  workspace: Workspace,
  changes: SettingChanges,
  harmed: readonly Experiment[],
): Workspace {
  const onScreen = experimentOf(workspace);
  const shown = harmed.find((experiment) => isSame(experiment, onScreen)) ?? harmed[0] ?? onScreen;
  return withChangedCopy(showing(workspace, shown), changes);
}

export function withoutBranch(workspace: Workspace, letter: string): Workspace {
  const branches = workspace.branches.filter((branch) => branch.letter !== letter);
  const { active, compared } = workspace;
  if (!branches[0]) return workspace;
  if (letter === active) return { branches, active: compared ?? branches[0].letter, compared: null };
  return { branches, active, compared: letter === compared ? null : compared };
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

export function sharedRunOf({ branches, active, compared }: Workspace, atMs: number): SharedRun {
  const rank = ({ letter }: Branch): number => (letter === active ? 0 : letter === compared ? 1 : 2);
  const ordered = [...branches].sort((a, b) => rank(a) - rank(b));
  const [experiment, ...others] = ordered.map((branch) => branch.experiment) as [Experiment, ...Experiment[]];
  if (others.length === 0) return { experiment, atMs };
  const letters = ordered.map(({ letter }) => letter).join('');
  return { experiment, atMs, branches: others, letters, ...(compared === null && { isApart: true }) };
}

export function workspaceOfRun({ experiment, branches: others = [], letters = '', isApart }: SharedRun): Workspace {
  const runs = [experiment, ...others];
  const known = new Set([...letters].filter((letter) => LETTERS.includes(letter)));
  const names = known.size === runs.length ? [...known] : [...LETTERS];
  const branches = runs.map((run, index) => ({ letter: names[index] ?? '', experiment: run }));
  const compared = isApart ? null : (branches[1]?.letter ?? null);
  return { active: names[0] ?? '', compared, branches: branches.sort(byLetter) };
}
