import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useDesk } from './desk.ts';

/** Shown while a long run is worked out. It is modal, so that nothing changes under the change that waits. */
export function Waiting(): JSX.Element | null {
  const messages = useMessages(playgroundMessages).waiting;
  const { sandbox } = useDesk();
  const used = useStore(sandbox.$waiting);
  if (used === null) return null;
  return (
    <Dialog title={messages.title} onClose={sandbox.cancel}>
      <div class="oz-pg-waiting">
        <label class="oz-pg-note">
          {messages.used}
          <progress value={used} />
        </label>
        <Button data-control="cancel-run" onClick={sandbox.cancel}>
          {messages.cancel}
        </Button>
      </div>
    </Dialog>
  );
}
