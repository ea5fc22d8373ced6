import type { Prediction, Verdict } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Explanation } from './Explanation.tsx';
import { AnotherButton, Banner, Remarks, RightAnswer } from './Feedback.tsx';
import { Replay } from './Replay.tsx';
import type { RoundProps } from './round.ts';

interface PredictionResultProps extends RoundProps<Prediction> {
  verdict: Verdict;
  isRevealed: boolean;
  onReveal(): void;
  onAgain(): void;
}

/** The verdict on an answer. After a wrong one, the explanation and the run wait until the learner asks for the answer. */
export function PredictionResult({
  verdict,
  isRevealed,
  onReveal,
  onAgain,
  ...props
}: PredictionResultProps): JSX.Element {
  const { quiz, narrator, onAnother } = props;
  const { task } = quiz;
  const messages = useMessages(quizMessages);
  const verdictWords = useMessages(verdictMessages);
  const isExplained = verdict.correct || isRevealed;
  const [isReplayed, setReplayed] = useState(false);
  return (
    <>
      <Banner isRight={verdict.correct} heading={verdict.correct ? messages.right : messages.wrong}>
        <Remarks task={task} verdict={verdict} narrator={narrator} isHint={!isExplained} />
        <div aria-live="polite">
          {isRevealed && <RightAnswer task={task} answer={verdict.expected} narrator={narrator} />}
        </div>
        {!verdict.correct && (
          <div class="oz-quiz-buttons">
            <Button data-do="again" onClick={onAgain}>
              {verdictWords.answerAgain}
            </Button>
            <Button data-do="reveal" aria-expanded={isRevealed} onClick={onReveal}>
              {verdictWords.showAnswer}
            </Button>
          </div>
        )}
      </Banner>
      {isExplained && (
        <>
          <Explanation narrator={narrator} />
          <div class="oz-quiz-part oz-quiz-buttons">
            <Button data-do="replay" aria-expanded={isReplayed} onClick={() => setReplayed(!isReplayed)}>
              <Icon name="play" />
              {messages.watch}
            </Button>
            {onAnother && <AnotherButton onClick={onAnother} />}
          </div>
          {isReplayed && <Replay {...props} />}
        </>
      )}
    </>
  );
}
