import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import type { Review } from './course.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export function timeUntil(lang: Language, atMs: number): string {
  const leftMs = atMs - Date.now();
  const roundedMs = leftMs > DAY_MS ? Math.round(leftMs / DAY_MS) * DAY_MS : Math.ceil(leftMs / HOUR_MS) * HOUR_MS;
  return progressMessages[lang].dueIn(formatDuration(lang, roundedMs));
}

/** Each leads to the quiz on its own page. */
export function ReviewList({ reviews }: { reviews: readonly Review[] }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(progressMessages);
  return (
    <ul>
      {reviews.map(({ name, title, page, atMs, isDue }) => (
        <li key={name} data-review={name} data-due={isDue}>
          <a href={`${page.href}?review=${name}#quiz-${name}`}>{title}</a>
          <span class="oz-chip" data-tone={isDue ? 'warn' : undefined}>
            {isDue ? messages.due : timeUntil(lang, atMs)}
          </span>
        </li>
      ))}
    </ul>
  );
}
