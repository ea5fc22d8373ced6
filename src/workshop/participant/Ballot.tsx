import { useStore } from '@nanostores/preact';
import type { Answer } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import { type AnswerForm, type Draft, readDraft } from '../../widgets/quiz/draft.ts';
import { Items, isOrdering, NumberField } from '../../widgets/quiz/Inputs.tsx';
import type { Round } from '../protocol/state.ts';
import { useEdits } from './drafts.ts';
import { Notice, type Status } from './Notice.tsx';
import { useOwnVotes } from './own-votes.ts';
import type { SeatProps } from './seat-props.ts';

export interface BallotProps extends SeatProps {
  task: AnswerForm;
  items: readonly string[];
  round: Round;
  narrator: Pick<Narrator, 'label'>;
}

/** So that the bar at the foot of the screen can send it too. */
export const BALLOT_ID = 'oz-room-ballot';

function draftOf(answer: Answer = []): Draft {
  return typeof answer === 'number' ? { picked: [], typed: String(answer) } : { picked: [...answer], typed: '' };
}

export function Ballot(props: BallotProps): JSX.Element {
  const { seat, view, task, items, round, narrator } = props;
  const lang = useLanguage();
  const { ballot: messages } = useMessages(roomMessages);
  const { instruction, startOver } = useMessages(quizMessages);
  const votes = useOwnVotes(props);
  const vote = votes[round];
  const earlier = round === 2 ? votes[1] : undefined;
  // With no edits in hand the ballot shows the vote itself, so it can never show one answer while another counts.
  const [edits, keepEdits] = useEdits(view, round);
  const [isRefused, setRefused] = useState(false);
  const draft = edits ?? draftOf(vote?.isLate ? undefined : vote?.answer);
  const read = readDraft(lang, task, items, draft);
  const isOffline = useStore(seat.$connection) === 'offline';
  const refused = useStore(seat.$refused);

  const cast = (answer: Answer): void => {
    seat.vote(view.state.step, round, answer);
    keepEdits(null);
  };
  const edit = (change: Partial<Draft>): void => {
    setRefused(false);
    keepEdits({ ...draft, ...change });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typeof read === 'string') setRefused(true);
    else cast(read);
  };
  const notice = (): [Status, string] => {
    if (isRefused && typeof read === 'string') return ['refused', read];
    if (refused?.letter.type === 'vote' && refused.letter.step === view.state.step && refused.letter.round === round) {
      return ['refused', refused.code === 'too-many-attempts' ? messages.tooMany : messages.refused];
    }
    if (edits) return ['edited', vote ? messages.edited : messages.unsent];
    if (!vote) return ['none', ''];
    if (vote.isLate) return ['refused', messages.lateAgain];
    return vote.isSaved ? ['saved', messages.saved] : ['sending', isOffline ? messages.waitingVote : messages.sending];
  };
  const [status, text] = notice();

  return (
    <form id={BALLOT_ID} class="oz-quiz-ask oz-room-ballot" onSubmit={submit}>
      <fieldset>
        <legend class="oz-quiz-note">{instruction[task.kind]}</legend>
        {task.kind === 'number' ? (
          <NumberField task={task} typed={draft.typed} isRight={undefined} onChange={(typed) => edit({ typed })} />
        ) : (
          <Items
            id={view.step.id}
            kind={task.kind}
            items={items}
            picked={draft.picked}
            judge={() => undefined}
            narrator={narrator}
            onChange={(picked) => (task.kind === 'choice' ? cast(picked) : edit({ picked }))}
          />
        )}
      </fieldset>
      <div class="oz-quiz-buttons">
        {task.kind !== 'choice' && (
          <button type="submit" class={vote && !edits ? 'oz-button' : 'oz-button oz-primary'} data-do="vote">
            {vote && edits ? messages.submitAgain : messages.submit}
          </button>
        )}
        {earlier && !vote && (
          <Button data-do="keep" onClick={() => cast(earlier.answer)}>
            {messages.keep}
          </Button>
        )}
        {isOrdering(task.kind) && draft.picked.length > 0 && (
          <Button onClick={() => edit({ picked: [] })}>{startOver}</Button>
        )}
      </div>
      <Notice status={status} text={text} />
    </form>
  );
}
