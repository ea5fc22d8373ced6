import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Notice } from './Notice.tsx';
import type { CastVote } from './own-votes.ts';

/** After a round's close: why the participant's answer doesn't count, or doesn't yet. */
export function VoteFate({ vote, hasEdits }: { vote: CastVote | undefined; hasEdits: boolean }): JSX.Element {
  const { ballot: messages } = useMessages(roomMessages);
  return (
    <>
      {!vote && !hasEdits && <p class="oz-quiz-note">{messages.none}</p>}
      {hasEdits && <Notice status="refused" text={messages.neverSent} />}
      {vote?.isLate && <Notice status="refused" text={messages.late} />}
      {vote?.isSaved === false && <Notice status="sending" text={messages.waitingVote} />}
    </>
  );
}
