import { useStore } from '@nanostores/preact';
import { type Fact, factsFound, QueryError, type Quiz, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import type { Wording } from '../../i18n/quiz/wording.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import { FactLine } from '../narration/FactLine.tsx';
import type { Playback } from '../player/playback.ts';
import { Paragraphs } from './Rich.tsx';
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

export interface ExplanationProps {
  quiz: Quiz;
  wording: Wording;
  player: Playback;
}

/** Why the player's run went as it did, with its own facts. */
export function Explanation({ quiz, wording, player }: ExplanationProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(quizMessages);
  const verdictWords = useMessages(verdictMessages);
  const timeline = useStore(player.$timeline);
  const root = useRef<HTMLDivElement>(null);
  const played = { ...quiz, experiment: timeline.experiment };
  const facts = quotedFacts(played, timeline);
  const goTo = (atMs: number): void => {
    player.seek(atMs);
    bringIntoView(root.current?.closest('.oz-quiz')?.querySelector('.oz-run .oz-stage'), 'nearest');
  };
  return (
    <div class="oz-quiz-part oz-quiz-why" ref={root}>
      <p class="oz-quiz-label">{messages.why}</p>
      <Paragraphs paragraphs={new Narrator(lang, wording, played, timeline.result).paragraphs(wording.explanation)} />
      {facts.length > 0 && (
        <div class="oz-quiz-facts">
          <p class="oz-quiz-note">{verdictWords.fromTheRun}</p>
          <ol>
            {facts.map((fact) => (
              <li key={fact.id}>
                <FactLine fact={fact} timeline={timeline} onGo={goTo} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}
