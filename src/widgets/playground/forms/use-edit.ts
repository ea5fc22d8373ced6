import { useStore } from '@nanostores/preact';
import type { Experiment } from '@offset-zero/sim';
import { useLanguage } from '../../../i18n/context.ts';
import { useDesk } from '../desk.ts';
import { attempt } from '../state/sandbox.ts';
import { experimentOf } from '../state/workspace.ts';
import { refusalText } from '../wording.ts';

export interface Editing {
  experiment: Experiment;
  /** For a field, which shows the refusal beside itself. */
  edit(next: Experiment): Promise<string | null>;
  /** For a button, whose refusal goes to the dock. */
  apply(next: Experiment, onDone?: () => void): void;
}

export function useEdit(): Editing {
  const lang = useLanguage();
  const { sandbox } = useDesk();
  return {
    experiment: experimentOf(useStore(sandbox.$workspace)),
    edit: async (next) => refusalText(lang, await sandbox.edit(next)),
    apply: (next, onDone) => attempt(sandbox, sandbox.edit(next), onDone),
  };
}
