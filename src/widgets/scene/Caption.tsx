import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import type { Span } from '../../i18n/quiz/template.ts';
import { lazyModule } from '../kit/lazy-module.ts';
import { Rich } from '../kit/Rich.tsx';
import { clockText } from '../player/clock-text.ts';
import type { Director } from './director.ts';
import type { ViewName } from './view-names.ts';
import { useView } from './views.ts';

interface CaptionProps {
  director: Director;
  view: ViewName | undefined;
}

const { useModule: useNews } = lazyModule(() => import('./news.ts'));

/** Away from the stops the author's words may be untrue, and a stop may have none, so the run speaks: the time as it plays, and then its news. */
function RunsOwnWords({ director: { clock, lanes, written }, view }: CaptionProps): JSX.Element {
  const lang = useLanguage();
  const atMs = useStore(clock.$shownMs);
  const timeline = useStore(lanes[0].$timeline);
  const isTold = !useStore(clock.$playing) && lanes.length === 1;
  const teller = useNews(isTold);
  const news = useView(view ?? 'stage')?.news;
  const fact = isTold ? teller?.newsOf(timeline, written[0] ?? timeline, atMs, news) : undefined;
  return (
    <p data-shown>
      <span class="oz-scene-time" aria-hidden={!isTold}>
        {clockText(lang, fact?.atMs ?? atMs)}
      </span>{' '}
      {fact && teller?.factSentence(lang, fact, timeline)}
    </p>
  );
}

/** `lines` are the lead and each stop's caption. All take up the same place, so that the controls below stay put. */
export function Caption({ director, view, lines }: CaptionProps & { lines: readonly Span[][] }): JSX.Element {
  const resting = useStore(director.$resting);
  return (
    <div class="oz-scene-caption">
      {lines.map((spans, index) => (
        <p key={index} aria-hidden="true" data-search-ignore>
          <Rich spans={spans} />
        </p>
      ))}
      <div aria-live="polite">
        {resting === null || !lines[resting]?.length ? (
          <RunsOwnWords director={director} view={view} />
        ) : (
          <p data-shown key={resting}>
            <Rich spans={lines[resting] ?? []} />
          </p>
        )}
      </div>
    </div>
  );
}
