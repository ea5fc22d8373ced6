import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { interviewMessages } from '../../i18n/interview/index.ts';
import type { Language } from '../../i18n/language.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import { Frame } from '../kit/Frame.tsx';
import { Icon } from '../kit/Icon.tsx';
import { type CoursePage, reviewsOf } from './course.ts';
import './overview.css';
import { ReviewList } from './ReviewList.tsx';
import { recalledState, solvedWay } from './record.ts';
import { Transfer } from './TransferButtons.tsx';
import { type CourseProgress, useCourse } from './use-course.ts';

const MOST_LISTED = 5;

interface OverviewProps {
  lang: Language;
  pages: CoursePage[];
  reviewHref: string;
}

/** What is done in each chapter, and the questions that are coming back. */
export function Overview({ lang, pages, reviewHref }: OverviewProps): JSX.Element {
  const messages = progressMessages[lang];
  const course = useCourse(pages);
  const all = [...course.stores.values()].map(({ $progress }) => $progress.get());
  const graded = pages.flatMap(({ quizzes }) => quizzes).filter(({ form }) => form !== 'spoken');
  const solved = graded.filter(({ name }) => course.recordOf(name)?.isSolved).length;
  const unreadable = all.filter(({ trouble }) => trouble === 'damaged' || trouble === 'newer').length;
  const reviews = reviewsOf(pages, course.recordOf, Date.now());
  const due = reviews.filter(({ isDue }) => isDue).length;
  return (
    <Frame lang={lang} title={messages.solvedOf(solved, graded.length)} class="oz-overview">
      {unreadable > 0 && <p class="oz-refusal">{messages.unreadable(unreadable)}</p>}
      <div class="oz-review">
        <strong>{messages.review}</strong>
        {reviews.length === 0 && <p>{messages.nothingToReview}</p>}
        <ReviewList reviews={reviews.slice(0, MOST_LISTED)} />
        {due > 0 && (
          <a class="oz-button oz-primary" href={reviewHref}>
            {messages.reviewNow}: {messages.quizzes(due)}
          </a>
        )}
      </div>
      <div class="oz-overview-pages">
        {pages.map((page) => (
          <Chapter key={page.slug} page={page} course={course} />
        ))}
      </div>
      <Transfer stores={course.stores} />
    </Frame>
  );
}

function Chapter({ page, course }: { page: CoursePage; course: CourseProgress }): JSX.Element {
  const messages = useMessages(progressMessages);
  const spoken = useMessages(interviewMessages);
  const lessons = page.lessons.map((lesson) => ({
    ...lesson,
    isFinished: course.reading.finished[page.slug]?.includes(lesson.anchor) ?? false,
  }));
  const rows = page.quizzes.map((quiz) => {
    const record = course.recordOf(quiz.name);
    const recalled = quiz.form === 'spoken' ? recalledState(record) : null;
    if (recalled) {
      const isSolved = recalled === 'known';
      return { ...quiz, state: isSolved ? recalled : 'missed', label: spoken.states[recalled], isSolved };
    }
    const state = solvedWay(record) ?? (record ? 'missed' : 'untried');
    return { ...quiz, state, label: messages.states[state], isSolved: record?.isSolved ?? false };
  });
  const countOf = page.quizzes[0]?.form === 'spoken' ? spoken.knownOf : messages.solvedOf;
  return (
    <details>
      <summary>
        <span>
          <strong>{page.title}</strong>
          {lessons.length > 0 && (
            <small>{messages.lessonsOf(lessons.filter(({ isFinished }) => isFinished).length, lessons.length)}</small>
          )}
        </span>
        <span class="oz-overview-cells" aria-hidden="true">
          {rows.map(({ name, state, isSolved }) => (
            <i key={name} data-state={isSolved ? 'solved' : state}>
              {state !== 'untried' && <Icon name={isSolved ? 'check' : 'cross'} />}
            </i>
          ))}
        </span>
        <span class="oz-hidden">{countOf(rows.filter(({ isSolved }) => isSolved).length, rows.length)}</span>
      </summary>
      {lessons.length > 0 && (
        <>
          <p class="oz-overview-kind">{messages.lessonsHeading}</p>
          <ul>
            {lessons.map(({ anchor, title, isFinished }) => (
              <li key={anchor} data-lesson-state={`${page.slug}#${anchor} ${isFinished}`}>
                <a href={`${page.href}#${anchor}`}>{title}</a>
                {isFinished && (
                  <span class="oz-chip" data-tone="good">
                    {messages.finished}
                  </span>
                )}
              </li>
            ))}
          </ul>
          <p class="oz-overview-kind">{messages.quizzesHeading}</p>
        </>
      )}
      <ul>
        {rows.map(({ name, title, state, label, isSolved }) => (
          <li key={name} data-quiz-state={`${name} ${state}`}>
            <a href={`${page.href}#quiz-${name}`}>{title}</a>
            <span class="oz-chip" data-tone={isSolved ? 'good' : state === 'missed' ? 'warn' : undefined}>
              {label}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
