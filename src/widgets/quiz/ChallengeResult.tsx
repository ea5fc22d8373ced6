import { type Challenge, type ChallengeVerdict, canAct, type Refusal, type SearchReport } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { challengeMessages } from '../../i18n/challenge/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import type { Playback } from '../player/playback.ts';
import { Explanation, QuotedFacts } from './Explanation.tsx';
import { AnotherButton, Banner } from './Feedback.tsx';
import { Goal } from './Goal.tsx';
import type { RoundProps } from './round.ts';
import { SearchedAttempt } from './SearchedAttempt.tsx';

interface ChallengeResultProps extends RoundProps<Challenge> {
  /** Of the scripted run alone. */
  graded: ChallengeVerdict | { refusal: Refusal };
  /** Null while a search for faults has yet to give it. */
  verdict: ChallengeVerdict | null;
  player: Playback;
  isExplained: boolean;
  /** A new one starts the search afresh. */
  searchKey: string;
  onSearched(report: SearchReport): void;
}

/** What follows the check of a learner's moves. */
export function ChallengeResult(props: ChallengeResultProps): JSX.Element {
  const { quiz, wording, narrator, show, graded, verdict, player, isExplained, searchKey, onSearched, onAnother } =
    props;
  const { task } = quiz;
  const lang = useLanguage();
  const messages = useMessages(challengeMessages);
  const verdictWords = useMessages(verdictMessages);
  return (
    <>
      {(graded.refusal || verdict) && (
        <Banner isRight={verdict?.passed ?? false} heading={verdict?.passed ? messages.passed : messages.notPassed}>
          {graded.refusal && <p>{verdictWords.refusal[graded.refusal.code]}</p>}
          {verdict?.passed === false && <Goal task={task} verdict={verdict} narrator={narrator} />}
          {verdict?.damage && <p>{verdictWords.damage[verdict.damage]}</p>}
          {verdict?.passed === false && canAct(task) && <p>{verdictWords.rewound}</p>}
          {verdict?.passed && <p>{verdictWords.againstPar(verdict.moves, task.par)}</p>}
        </Banner>
      )}
      {!graded.refusal && graded.due && (
        <SearchedAttempt key={searchKey} attempt={graded.due} show={show} onDone={onSearched} />
      )}
      {verdict?.passed && isExplained && (
        <>
          <Explanation narrator={new Narrator(lang, wording, verdict.played, verdict.run)} />
          {quiz.facts.length > 0 && (
            <details class="oz-quiz-more">
              <summary>{messages.keyMoments}</summary>
              <QuotedFacts quiz={quiz} player={player} />
            </details>
          )}
        </>
      )}
      {verdict?.passed && onAnother && (
        <div class="oz-quiz-part oz-quiz-buttons">
          <AnotherButton onClick={onAnother} />
        </div>
      )}
    </>
  );
}
