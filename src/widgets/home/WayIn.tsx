import type { JSX } from 'preact';
import type { Language } from '../../i18n/language.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import { type CoursePage, lastPlace, placeToContinue, reviewsOf } from '../progress/course.ts';
import { timeUntil } from '../progress/time-until.ts';
import { useCourse } from '../progress/use-course.ts';
import './way-in.css';

export interface WayInProps {
  lang: Language;
  pages: CoursePage[];
  reviewHref: string;
  progressHref: string;
}

interface Way {
  way: string;
  href: string;
  title: string;
  note: string;
}

/** Two tiles of a fixed size, so that nothing moves when the stored progress replaces a newcomer's words. */
export function WayIn({ lang, pages, reviewHref, progressHref }: WayInProps): JSX.Element {
  const messages = progressMessages[lang];
  const course = useCourse(pages);
  const reviews = reviewsOf(pages, course.recordOf, Date.now());
  const due = reviews.filter(({ isDue }) => isDue).length;
  const place = placeToContinue(pages, course);

  const onward = (): Way => {
    if (!place) return { way: 'done', href: progressHref, title: messages.courseDone, note: messages.seeResults };
    const { page, lesson } = place;
    if (!lastPlace(pages, course)) return { way: 'start', href: page.href, title: messages.start, note: page.title };
    const note = `${messages.lesson(page.lessons.indexOf(lesson) + 1)} · ${page.title}`;
    return { way: 'continue', href: `${page.href}#${lesson.anchor}`, title: messages.continue, note };
  };
  const aside = (): Way => {
    const [soonest] = reviews;
    if (due > 0) return { way: 'due', href: reviewHref, title: messages.reviewNow, note: messages.quizzes(due) };
    if (soonest)
      return { way: 'later', href: progressHref, title: messages.reviewing, note: timeUntil(lang, soonest.atMs) };
    const chapters = pages.filter(({ lessons }) => lessons.length > 0).length;
    return { way: 'contents', href: '#chapters', title: messages.contents, note: messages.chapters(chapters) };
  };
  return (
    <div class="oz-way-in not-content">
      {[onward(), aside()].map(({ way, href, title, note }, index) => (
        <a key={index} href={href} data-way={way}>
          <strong>{title}</strong>
          <span>{note}</span>
        </a>
      ))}
    </div>
  );
}
