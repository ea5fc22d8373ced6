import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import type { RunState } from '../../widgets/player/player.ts';
import { isRevealed } from '../protocol/state.ts';
import { pictureIn } from '../slides/Photo.tsx';
import { StepView } from '../slides/StepView.tsx';
import { recall } from './memory.ts';
import { Notice } from './Notice.tsx';
import { OwnChallenge, ServerGrade } from './OwnChallenge.tsx';
import { OwnRun } from './OwnRun.tsx';
import { Poll } from './Poll.tsx';
import { Question } from './Question.tsx';
import { SeatPhoto } from './SeatPhoto.tsx';
import { isOnTheirOwn, type SeatProps, workKey } from './seat-props.ts';

/** The current step: the instructor's picture of it, or the participant's own copy. */
export function StepScreen(props: SeatProps): JSX.Element {
  const { step, state, tallies } = props.view;
  const messages = useMessages(roomMessages);
  // A step that can't be drawn must not take the following ones with it.
  const [failure] = useErrorBoundary((error) => console.error(error));
  const isOwn = isOnTheirOwn(props.view);
  useEffect(() => {
    scrollTo(0, 0);
  }, [isOwn, isRevealed(state.phase)]);

  if (failure) return <p class="oz-room-waiting">{messages.broken}</p>;
  if (isOwn) return step.type === 'challenge' ? <OwnChallenge {...props} step={step} /> : <OwnRun {...props} />;
  const picture = pictureIn(step);
  const work = recall<RunState>(workKey(props.view, 'run:0'));
  const hasWork = work && (work.actions?.length > 0 || Object.keys(work.changes ?? {}).length > 0);
  return (
    <StepView step={step} state={state} tallies={tallies} photo={picture && <SeatPhoto {...props} picture={picture} />}>
      {step.type === 'slide' && step.showsJoin && <Notice status="saved" text={messages.joined} />}
      {step.type === 'question' && <Question {...props} step={step} />}
      {step.type === 'poll' && <Poll {...props} step={step} />}
      {step.type === 'challenge' && props.view.own.effort?.bestMoves != null && <ServerGrade {...props} />}
      {step.type === 'run' && hasWork && <p class="oz-quiz-note">{messages.own.kept}</p>}
    </StepView>
  );
}
