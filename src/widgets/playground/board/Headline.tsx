import type { ClusterView, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { factSentence } from '../../narration/sentence.ts';
import { clockText } from '../../player/clock-text.ts';
import { toneOf } from '../../player/tone.ts';
import { headlinesOf } from '../state/headlines.ts';

/** The latest news of the run, or what to do while there is none. Its height is fixed, so the map never jumps. */
export function Headline({ timeline, view }: { timeline: Timeline; view: ClusterView }): JSX.Element {
  const lang = useLanguage();
  const fact = headlinesOf(timeline).findLast(({ id }) => id < view.factCount);
  return (
    <p class="oz-pg-headline" data-tone={fact ? toneOf(fact) : 'invitation'}>
      <span>
        {fact && <code>{clockText(lang, fact.atMs)}</code>}{' '}
        {fact ? factSentence(lang, fact, timeline) : playgroundMessages[lang].invitation}
      </span>
    </p>
  );
}
