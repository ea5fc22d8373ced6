import { BEFORE_START_MS, type Prediction, type Verdict } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import { RunView } from '../kit/RunView.tsx';
import { prefersReducedMotion } from '../player/clock.ts';
import { usePlayer } from '../player/player.ts';
import { Explanation } from './Explanation.tsx';
import { AnotherButton, Banner, Remarks, RightAnswer } from './Feedback.tsx';
import type { RoundProps } from './round.ts';

const LONGEST_REPLAY_MS = 20_000;

interface PredictionResultProps extends RoundProps<Prediction> {
  verdict: Verdict;
  onAgain(): void;
}

/** The verdict on an answer, and the run that decided it. */
export function PredictionResult({ verdict, onAgain, ...props }: PredictionResultProps): JSX.Element {
  const { quiz, narrator, onAnother } = props;
  const { task } = quiz;
  const messages = useMessages(quizMessages);
  const verdictWords = useMessages(verdictMessages);
  const [isAnswerShown, setAnswerShown] = useState(false);
  return (
    <>
      <Banner isRight={verdict.correct} heading={verdict.correct ? messages.right : messages.wrong}>
        <Remarks task={task} verdict={verdict} narrator={narrator} />
        <div aria-live="polite">
          {isAnswerShown && <RightAnswer task={task} answer={verdict.expected} narrator={narrator} />}
        </div>
        {!verdict.correct && (
          <div class="oz-quiz-buttons">
            <button type="button" class="oz-button" data-do="again" onClick={onAgain}>
              {verdictWords.answerAgain}
            </button>
            <button
              type="button"
              class="oz-button"
              data-do="reveal"
              aria-expanded={isAnswerShown}
              onClick={() => setAnswerShown(!isAnswerShown)}
            >
              {verdictWords.showAnswer}
            </button>
          </div>
        )}
      </Banner>
      <Replay {...props} />
      {onAnother && <AnotherButton onClick={onAnother} />}
    </>
  );
}

function Replay({ quiz, run, wording, show }: RoundProps<Prediction>): JSX.Element {
  const player = usePlayer(quiz.experiment, { longestMs: LONGEST_REPLAY_MS });
  useEffect(() => {
    const momentOf = (mark: string | null): number | undefined => (mark === null ? undefined : run.marks[mark]?.atMs);
    // What comes after the listed steps could seem to contradict the answer, so the learner plays on by choice.
    const stopMs = momentOf(quiz.setup.through) ?? Number.POSITIVE_INFINITY;
    if (prefersReducedMotion()) return player.seek(stopMs);
    const picturedMs = momentOf(quiz.setup.stage);
    player.seek(picturedMs !== undefined && picturedMs < stopMs ? picturedMs - 1 : BEFORE_START_MS);
    player.playTo(stopMs);
  }, [player]);
  return (
    <>
      <RunView player={player} show={show} />
      <Explanation quiz={quiz} wording={wording} player={player} />
    </>
  );
}
