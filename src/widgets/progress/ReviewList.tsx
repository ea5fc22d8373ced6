import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import type { Review } from './course.ts';
import { timeUntil } from './time-until.ts';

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
