import type { JSX } from 'preact';
import { slidesMessages } from '../../i18n/slides/index.ts';
import type { SlideStep } from '../plan/types.ts';
import { Countdown, timeOfDay } from './Countdown.tsx';
import { InLanguages } from './InLanguages.tsx';

export function SlideBody({ step: { points, code } }: { step: SlideStep }): JSX.Element {
  const count = Math.max(points.ko.length, points.ru.length);
  return (
    <>
      {count > 0 && (
        <ul class="oz-points">
          {Array.from({ length: count }, (_, index) => (
            <li key={index}>
              <InLanguages text={(lang) => points[lang][index] ?? ''} />
            </li>
          ))}
        </ul>
      )}
      {code !== null && <pre class="oz-slide-code">{code}</pre>}
    </>
  );
}

export function BreakBody({ endsAtMs }: { endsAtMs: number | null }): JSX.Element {
  return (
    <p class="oz-break">
      <Countdown endsAtMs={endsAtMs} />
      {endsAtMs !== null && <InLanguages text={(lang) => slidesMessages[lang].backAt(timeOfDay(lang, endsAtMs))} />}
    </p>
  );
}
