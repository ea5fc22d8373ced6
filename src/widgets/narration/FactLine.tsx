import type { Fact, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import { memo } from '../kit/memo.ts';
import { clockText } from '../player/clock-text.ts';
import './narration.css';
import { toneOf } from '../player/tone.ts';
import { factSentence } from './sentence.ts';

export interface FactLineProps {
  fact: Fact;
  timeline: Timeline;
  onGo(atMs: number): void;
}

/** A fact with its time, as a button that goes to that moment. */
export const FactLine = memo(({ fact, timeline, onGo }: FactLineProps): JSX.Element => {
  const lang = useLanguage();
  return (
    <button
      type="button"
      class="oz-fact"
      data-tone={toneOf(fact)}
      data-fact={fact.type}
      onClick={() => onGo(fact.atMs)}
    >
      <span class="oz-fact-time">{clockText(lang, fact.atMs)}</span>
      <span class="oz-fact-text">{factSentence(lang, fact, timeline)}</span>
    </button>
  );
});
