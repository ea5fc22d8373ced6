import type { Challenge } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Rich } from '../kit/Rich.tsx';
import { Brief } from './Brief.tsx';
import { Goal, type GoalProps } from './Goal.tsx';
import type { RoundProps } from './round.ts';

/** What a challenge asks for, and what it gives. */
export function ChallengeTask({ verdict, ...props }: RoundProps<Challenge> & Pick<GoalProps, 'verdict'>): JSX.Element {
  const { quiz, wording, narrator } = props;
  const messages = useMessages(quizMessages);
  return (
    <>
      <div class="oz-quiz-part">
        <p class="oz-quiz-question">
          <Rich spans={narrator.text(wording.question)} />
        </p>
        <p class="oz-quiz-label">{messages.goal}</p>
        <Goal task={quiz.task} verdict={verdict} narrator={narrator} />
      </div>
      <Brief {...props} />
    </>
  );
}
