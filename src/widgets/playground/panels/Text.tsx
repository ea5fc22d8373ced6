import { useStore } from '@nanostores/preact';
import { type Experiment, isUnrelated } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { useDesk } from '../desk.ts';
import { Later } from '../Later.tsx';
import type { Shelf } from '../state/shelf.ts';
import { branchOf, withWork } from '../state/workspace.ts';
import { useOpening } from '../use-opening.ts';
import { refusalText } from '../wording.ts';

/** The active branch as the text of its file. */
export function Text({ shelf }: { shelf: Shelf | null }): JSX.Element {
  const lang = useLanguage();
  const { sandbox } = useDesk();
  const branch = branchOf(useStore(sandbox.$workspace));
  const run = useStore(sandbox.active.$timeline);
  const open = useOpening(shelf);
  const apply = async (experiment: Experiment, text: string): Promise<string | null> => {
    const backdrop = isUnrelated(branch.experiment, experiment) ? undefined : branch.backdrop;
    const applied = withWork(sandbox.$workspace.get(), { experiment, text, backdrop, draft: undefined });
    return refusalText(lang, await sandbox.change(applied));
  };
  return (
    <Later load={() => import('../editor/Editor.tsx')}>
      {({ Editor }) => (
        <Editor key={branch.letter} work={branch} run={run} onDraft={sandbox.setDraft} onApply={apply} onOpen={open} />
      )}
    </Later>
  );
}
