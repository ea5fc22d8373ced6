import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { Button } from '../kit/Button.tsx';
import { CopyLink } from '../share/CopyLink.tsx';
import { Dialog } from './Dialog.tsx';
import { useDesk } from './desk.ts';
import { Later } from './Later.tsx';
import { Library } from './Library.tsx';
import type { Presets } from './state/presets.ts';
import type { Shelf } from './state/shelf.ts';
import { branchOf, sharedRunOf } from './state/workspace.ts';
import { useDroppedFiles } from './use-dropped-files.ts';
import { useOpening } from './use-opening.ts';

const DIALOGS = ['library', 'import'] as const;

/** The ways in and out: examples and saved work, a real cluster's files, a link. */
export function Toolbar({ shelf, presets }: { shelf: Shelf | null; presets: Presets }): JSX.Element {
  const lang = useLanguage();
  const messages = playgroundMessages[lang];
  const { sandbox, reveal } = useDesk();
  const workspace = useStore(sandbox.$workspace);
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number] | null>(null);
  const [dropped, setDropped] = useState<File[] | undefined>();
  const close = (): void => {
    setDialog(null);
    setDropped(undefined);
  };
  useDroppedFiles((files) => {
    sandbox.clock.pause();
    setDropped(files);
    setDialog('import');
  });
  const open = useOpening(shelf, close);
  return (
    <div class="oz-pg-toolbar">
      {DIALOGS.map((name) => (
        <Button
          key={name}
          data-control={name}
          onClick={() => {
            sandbox.clock.pause();
            setDialog(name);
          }}
        >
          {messages.dialogs[name].button}
        </Button>
      ))}
      <CopyLink run={() => sharedRunOf(sandbox.$workspace.get(), sandbox.nowMs())} />
      <Button data-control="search" isPrimary onClick={() => reveal('search')}>
        {messages.canItLose}
      </Button>
      {dialog && shelf && (
        <Dialog title={messages.dialogs[dialog].title} onClose={close}>
          {dialog === 'import' ? (
            <Later load={() => import('./import/ImportPanel.tsx')}>
              {({ ImportPanel }) => <ImportPanel onImport={open} files={dropped} />}
            </Later>
          ) : (
            <Library shelf={shelf} presets={presets} onDone={close}>
              <Later load={() => import('./editor/FileButtons.tsx')}>
                {({ FileButtons }) => (
                  <FileButtons work={branchOf(workspace)} run={sandbox.active.$timeline.get()} onOpen={open} />
                )}
              </Later>
            </Library>
          )}
        </Dialog>
      )}
    </div>
  );
}
