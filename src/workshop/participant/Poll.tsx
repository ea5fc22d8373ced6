import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import type { Line, PollStep } from '../plan/types.ts';
import { ballotOf } from '../plan/voting.ts';
import { openRound } from '../protocol/state.ts';
import { PollOptions } from '../slides/PollParts.tsx';
import { Ballot } from './Ballot.tsx';
import { useEdits } from './drafts.ts';
import { useOwnVotes } from './own-votes.ts';
import type { SeatProps } from './seat-props.ts';
import { VoteFate } from './VoteFate.tsx';

/** The ballot while the poll is open, and then the room's votes with the participant's own. */
export function Poll({ step, ...props }: SeatProps & { step: PollStep }): JSX.Element {
  const { view } = props;
  const lang = useLanguage();
  const { yours } = useMessages(roomMessages).ballot;
  const { nothing } = useMessages(quizMessages);
  const vote = useOwnVotes(props)[1];
  const [edits] = useEdits(view, 1);
  const { kind, items } = ballotOf(step);
  const label = (item: string): Line => step.options.find(({ letter }) => letter === item)?.label[lang] ?? [];
  return (
    <div class="oz-room-question" data-kind={kind}>
      {openRound(view.state) ? (
        <Ballot {...props} round={1} task={{ kind }} items={items} narrator={{ label }} />
      ) : (
        <>
          <PollOptions step={step} tallies={view.tallies} />
          {vote && (
            <p class="oz-quiz-note">
              {yours}: <strong>{[vote.answer].flat().join(', ') || nothing}</strong>
            </p>
          )}
          <VoteFate vote={vote} hasEdits={edits !== null} />
        </>
      )}
    </div>
  );
}
