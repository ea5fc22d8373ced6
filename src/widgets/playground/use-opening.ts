import { BEFORE_START_MS } from '@offset-zero/sim';
import { useLanguage } from '../../i18n/context.ts';
import { useDesk } from './desk.ts';
import { brokenClaims } from './state/claims.ts';
import type { Refusal } from './state/sandbox.ts';
import type { Shelf } from './state/shelf.ts';
import { type Work, workspaceOf } from './state/workspace.ts';
import { refusalText } from './wording.ts';

/** Opens a file or an import as new work. Gives the reason if it was not taken. */
export type Opening = (work: Work) => Promise<string | undefined>;

export function useOpening(shelf: Shelf | null, onDone?: () => void): Opening {
  const lang = useLanguage();
  const { sandbox, reveal } = useDesk();
  return async ({ experiment, ...beside }) => {
    if (await shelf?.open(workspaceOf(experiment, beside), BEFORE_START_MS)) {
      onDone?.();
      if (beside.draft) reveal('text');
      else if (brokenClaims(sandbox.active.$timeline.get()).length > 0) sandbox.$notice.set({ kind: 'claims' });
      return undefined;
    }
    // The caller tells of the refusal, so the dock needn't.
    const refusal = sandbox.$notice.get() as Refusal | null;
    sandbox.$notice.set(null);
    return refusalText(lang, refusal) ?? undefined;
  };
}
