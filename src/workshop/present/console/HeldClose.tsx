import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { advance } from '../remote.ts';
import type { Talk, TalkRoom } from '../talk.ts';

/** Why the last press has not closed the round, and the two ways on. */
export function HeldClose({ talk, room: { guard } }: { talk: Talk; room: TalkRoom }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const held = useStore(guard.$held);
  return (
    <div class="oz-lectern-held" role="alert" data-doubt={held?.doubt}>
      {held && (
        <>
          <p>{messages.doubts[held.doubt]}</p>
          <div class="oz-console-buttons">
            <Button data-do="keep-open" onClick={guard.drop}>
              {messages.keepOpen}
            </Button>
            <Button data-do="close-anyway" onClick={() => advance(talk, held.commands)}>
              {messages.closeAnyway}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
