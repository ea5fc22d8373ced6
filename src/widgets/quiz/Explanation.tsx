import { useStore } from '@nanostores/preact';
import { type Fact, factsFound, QueryError, type Quiz, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import { Paragraphs } from '../kit/Rich.tsx';
import { FactLine } from '../narration/FactLine.tsx';
import type { Playback } from '../player/playback.ts';
import { bringIntoView } from './round.ts';

const MOST_FACTS = 8;

/** Each query gets an equal share, so that one with many facts can't crowd out the rest. */
function quotedFacts(quiz: Quiz, { result }: Timeline): Fact[] {
  const found = quiz.facts.map((query) => {
    try {
      return factsFound(quiz, result, [query]);
    } catch (error) {
      // A learner's own run may lack what the author's had.
      if (error instanceof QueryError) return [];
      throw error;
    }
  });
  const inTurns = found.flatMap((facts) => facts.map((fact, turn) => ({ fact, turn }))).sort((a, b) => a.turn - b.turn);
  return [...new Set(inTurns.map(({ fact }) => fact))].slice(0, MOST_FACTS).sort((a, b) => a.id - b.id);
}

/** The facts of the player's run that bear on the question. Each leads to its moment. */
export function QuotedFacts({ quiz, player }: { quiz: Quiz; player: Playback }): JSX.Element | null {
  const verdictWords = useMessages(verdictMessages);
  const timeline = useStore(player.$timeline);
  const root = useRef<HTMLDivElement>(null);
  const facts = quotedFacts({ ...quiz, experiment: timeline.experiment }, timeline);
  const goTo = (atMs: number): void => {
    player.seek(atMs);
    bringIntoView(root.current?.closest('.oz-quiz')?.querySelector('.oz-run .oz-picture'), 'nearest');
  };
  if (facts.length === 0) return null;
  return (
    <div class="oz-quiz-facts" ref={root}>
      <p class="oz-quiz-note">{verdictWords.fromTheRun}</p>
      <ol>
        {facts.map((fact) => (
          <li key={fact.id}>
            <FactLine fact={fact} timeline={timeline} onGo={goTo} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Why the narrator's run went as it did. */
export function Explanation({ narrator }: { narrator: Narrator }): JSX.Element {
  return (
    <div class="oz-quiz-part oz-quiz-why">
      <p class="oz-quiz-label">{useMessages(quizMessages).why}</p>
      <Paragraphs paragraphs={narrator.paragraphs(narrator.wording.explanation)} />
    </div>
  );
}
