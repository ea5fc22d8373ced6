import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { type Doing, roomMessages } from '../../i18n/room/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import { Icon } from '../../widgets/kit/Icon.tsx';
import { bringIntoView } from '../../widgets/quiz/round.ts';
import type { SeatView } from '../client/participant.ts';
import { closedRound, openRound } from '../protocol/state.ts';
import { isAnswerOut } from '../slides/pages.ts';
import { BALLOT_ID } from './Ballot.tsx';
import { useEdits } from './drafts.ts';
import { MissedVotes } from './MissedVotes.tsx';
import { useOwnVotes } from './own-votes.ts';
import { isOnTheirOwn, type SeatProps } from './seat-props.ts';

function doingOf(view: SeatView): Doing {
  const { phase } = view.state;
  if (isOnTheirOwn(view)) return view.step.type === 'challenge' ? 'work' : 'try';
  if (closedRound(view.state)) return 'closed';
  if (view.step.type === 'poll') return phase === 'vote' ? 'poll' : 'closed';
  if (phase === 'show' || phase === 'work') return 'watch';
  return phase === 'explain' || isAnswerOut(view.state) ? 'answer' : phase;
}

const findBallot = (): Element | null => document.querySelector('.oz-room-ballot fieldset');

/** On a phone the ballot lies below the situation, where nobody would know of it. */
function useIsBallotHidden(opening: string): boolean {
  const [isHidden, setHidden] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setHidden(!entries.at(-1)?.isIntersecting), {
      rootMargin: '0px 0px -140px',
    });
    const ballot = findBallot();
    if (ballot) observer.observe(ballot);
    else setHidden(false);
    return () => observer.disconnect();
  }, [opening]);
  return isHidden;
}

/** Always in sight: what to do now, how many have done it, and whether the room can hear this device. */
export function StatusBar(props: SeatProps): JSX.Element {
  const { seat, view } = props;
  const { step, state, answered, present } = view;
  const messages = useMessages(roomMessages);
  const isOffline = useStore(seat.$connection) === 'offline';
  const doing = doingOf(view);
  const round = openRound(state);
  const vote = useOwnVotes(props)[round ?? 1];
  const [edits] = useEdits(view, round ?? 1);
  const isUnsent = round !== null && edits !== null;
  const isBallotHidden = useIsBallotHidden(`${step.id} ${round}`);
  const unsentWishes = useStore(seat.$unsent).flatMap((letter) =>
    letter.type === 'progress' && letter.step === state.step ? (letter.wantsHelp ?? []) : [],
  );
  const wantsHelp = unsentWishes.at(-1) ?? view.own.effort?.wantsHelp ?? false;
  useEffect(() => {
    if (doing === 'discuss' || doing === 'revote') bringIntoView(document.querySelector('.oz-step-question'), 'start');
    if (doing === 'answer') bringIntoView(document.querySelector('.oz-quiz-verdict'), 'nearest');
  }, [doing, step.id]);

  const toBallot = (): void => {
    bringIntoView(document.querySelector('.oz-step-question'), 'start');
    findBallot()?.querySelector('input')?.focus({ preventScroll: true });
  };
  return (
    <div class="oz-room-bar" data-doing={doing}>
      <p class="oz-room-offline" role="status">
        {isOffline && messages.offline}
      </p>
      <MissedVotes {...props} />
      <div class="oz-room-now">
        <p>
          <strong role="status">{isUnsent ? messages.ballot.notSent : messages.doing[doing]}</strong>
          {round && <span data-count={answered}>{messages.answered(answered, present)}</span>}
          {step.type === 'challenge' && <span data-count={answered}>{messages.solved(answered, present)}</span>}
        </p>
        {round && vote?.isSaved && !vote.isLate && !isUnsent && <Icon name="check" />}
        {isUnsent && !isBallotHidden && (
          <button type="submit" form={BALLOT_ID} class="oz-button oz-primary" data-do="send">
            {messages.ballot.send}
          </button>
        )}
        {round && (!vote || isUnsent) && isBallotHidden && (
          <Button isPrimary data-do="to-ballot" onClick={toBallot}>
            {messages.ballot.goTo}
          </Button>
        )}
        {doing === 'work' && (
          <Button
            isPrimary={wantsHelp}
            data-do="help"
            onClick={() => seat.report(state.step, { wantsHelp: !wantsHelp })}
          >
            {wantsHelp ? messages.challenge.helpAsked : messages.challenge.askHelp}
          </Button>
        )}
      </div>
    </div>
  );
}
