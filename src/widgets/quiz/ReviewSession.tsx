import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import type { Language } from '../../i18n/language.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import { fetchQuestion, SpokenReview } from '../interview/SpokenReview.tsx';
import { Button } from '../kit/Button.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Icon } from '../kit/Icon.tsx';
import { type CoursePage, placeToContinue, type Review, reviewsOf, sessionOf } from '../progress/course.ts';
import { loadAskedView } from '../scene/views.ts';
import { Quiz, type QuizProps } from './Quiz.tsx';
import { focusSoon } from './round.ts';
import '../progress/overview.css';
import './review-session.css';
import { ReviewList } from '../progress/ReviewList.tsx';
import { timeUntil } from '../progress/time-until.ts';
import { type CourseProgress, useCourse } from '../progress/use-course.ts';

interface ReviewSessionProps {
  lang: Language;
  pages: CoursePage[];
  /** The folder in which each quiz is `NAME.json`. */
  quizzesHref: string;
}

async function fetchQuiz(href: string): Promise<QuizProps> {
  const quiz: QuizProps = await (await fetch(href)).json();
  await loadAskedView(quiz.view);
  return quiz;
}

interface AskedProps {
  href: string;
  review: Review;
  course: CourseProgress;
  onAnswer(isRight: boolean): void;
}

function Asked({ href, review, course, onAnswer }: AskedProps): JSX.Element {
  const messages = useMessages(progressMessages);
  const [quiz, setQuiz] = useState<QuizProps | HTMLElement | 'loading' | 'notLoaded'>('loading');
  useEffect(() => {
    const fetched = review.form === 'spoken' ? fetchQuestion(review.page.href, review.name) : fetchQuiz(href);
    fetched.then(setQuiz, () => setQuiz('notLoaded'));
  }, [href]);
  if (quiz instanceof HTMLElement) return <SpokenReview card={quiz} onAnswer={onAnswer} />;
  if (typeof quiz === 'object') return <Quiz {...quiz} review={course.recordOf(review.name)} onAnswer={onAnswer} />;
  return (
    <p class="oz-session-wait" data-failed={quiz === 'notLoaded' || undefined} role="status">
      {messages[quiz]}
    </p>
  );
}

interface SummaryProps {
  pages: CoursePage[];
  course: CourseProgress;
  results: readonly boolean[];
  onMore(): void;
}

/** What a session came to, and what there is to do next. */
function Summary({ pages, course, results, onMore }: SummaryProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(progressMessages);
  const reviews = reviewsOf(pages, course.recordOf, Date.now());
  const diagnoses = reviews.filter(({ isDue, form }) => isDue && form === 'diagnosis');
  const hasMore = sessionOf(reviews).length > 0;
  const coming = reviews.find(({ isDue }) => !isDue);
  const place = placeToContinue(pages, course);
  return (
    <div class="oz-session-summary">
      {results.length > 0 && <strong>{messages.rightOf(results.filter(Boolean).length, results.length)}</strong>}
      {!hasMore && diagnoses.length === 0 && <p>{coming ? messages.allReviewed : messages.nothingToReview}</p>}
      {diagnoses.length > 0 && (
        <div>
          <p>{messages.besideSymptoms}</p>
          <ReviewList reviews={diagnoses} />
        </div>
      )}
      {!hasMore && coming && <p>{messages.nextReview(timeUntil(lang, coming.atMs))}</p>}
      <div class="oz-session-buttons">
        {hasMore && (
          <Button isPrimary data-do="more" onClick={onMore}>
            {messages.reviewMore}
          </Button>
        )}
        {place && (
          <a class={hasMore ? 'oz-button' : 'oz-button oz-primary'} href={`${place.page.href}#${place.lesson.anchor}`}>
            {messages.toLessons}
          </a>
        )}
      </div>
    </div>
  );
}

interface Session {
  reviews: Review[];
  index: number;
  /** The first answer to each, by its place. A skipped one has none. */
  results: Record<number, boolean>;
}

/** A few quizzes that are due, one at a time. Each is fetched when its turn comes. */
export function ReviewSession({ lang, pages, quizzesHref }: ReviewSessionProps): JSX.Element {
  const messages = progressMessages[lang];
  const course = useCourse(pages);
  const [session, setSession] = useState<Session | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const start = (): void =>
    setSession({ reviews: sessionOf(reviewsOf(pages, course.recordOf, Date.now())), index: 0, results: {} });
  useEffect(() => {
    if (course.isRead) start();
  }, [course.isRead]);
  if (!session) {
    return (
      <div class="oz-session">
        <noscript>{messages.needsScripts}</noscript>
      </div>
    );
  }
  const { reviews, index, results } = session;
  const review = reviews[index];
  const moveOn = (change: () => void): void => {
    course.refresh();
    change();
    focusSoon(() => root.current, 'start');
  };
  const keep = (isRight: boolean): void =>
    setSession((now) => now && { ...now, results: { [index]: isRight, ...now.results } });
  return (
    <div class="oz-session" ref={root} tabIndex={-1}>
      <Frame lang={lang} class="oz-overview">
        {reviews.length > 0 && (
          <p class="oz-session-place">
            <strong>{review ? messages.placeInSession(index + 1, reviews.length) : messages.sessionOver}</strong>
            <span class="oz-overview-cells" aria-hidden="true">
              {reviews.map(({ name }, at) => (
                <i key={name} data-state={at in results ? (results[at] ? 'solved' : 'missed') : undefined}>
                  {at in results && <Icon name={results[at] ? 'check' : 'cross'} />}
                </i>
              ))}
            </span>
          </p>
        )}
        {review ? (
          <Asked key={review.name} href={`${quizzesHref}${review.name}.json`} {...{ review, course }} onAnswer={keep} />
        ) : (
          <Summary pages={pages} course={course} results={Object.values(results)} onMore={() => moveOn(start)} />
        )}
        {review && (
          <div class="oz-session-buttons">
            <Button
              isPrimary={index in results}
              data-do="next"
              onClick={() => moveOn(() => setSession({ ...session, index: index + 1 }))}
            >
              {index in results ? messages.next : messages.skip}
            </Button>
            {index in results && <a href={`${review.page.href}#quiz-${review.name}`}>{review.page.title}</a>}
          </div>
        )}
      </Frame>
    </div>
  );
}
