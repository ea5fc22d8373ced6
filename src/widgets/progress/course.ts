import type { Reading } from './reading.ts';
import { isDue, type QuizRecord } from './record.ts';

/** What a learner should do next, from the outline of the course and what the browser has stored. */

export interface CourseQuiz {
  name: string;
  title: string;
  /** A `diagnosis` can be answered only beside its symptoms, on its own page. The learner grades a `spoken` one. */
  form: 'question' | 'challenge' | 'diagnosis' | 'spoken';
}

export interface CourseLesson {
  anchor: string;
  title: string;
  minutes: number;
  isOptional: boolean;
}

export interface CoursePage {
  slug: string;
  title: string;
  href: string;
  lessons: CourseLesson[];
  quizzes: CourseQuiz[];
}

export type RecordOf = (name: string) => QuizRecord | undefined;

export interface Review extends CourseQuiz {
  page: CoursePage;
  atMs: number;
  isDue: boolean;
}

const SESSION_LENGTH = 5;

/** Every quiz that is coming back, the soonest first. */
export function reviewsOf(pages: readonly CoursePage[], recordOf: RecordOf, nowMs: number): Review[] {
  return pages
    .flatMap((page) =>
      page.quizzes.flatMap((quiz) => {
        const record = recordOf(quiz.name);
        return record?.review ? { ...quiz, page, atMs: record.review.atMs, isDue: isDue(record, nowMs) } : [];
      }),
    )
    .sort((a, b) => a.atMs - b.atMs);
}

/** A few of the reviews that are due, from each chapter in turn. A challenge takes longer, so there is one at most, last. */
export function sessionOf(reviews: readonly Review[]): Review[] {
  const due = (...forms: CourseQuiz['form'][]): Review[] => reviews.filter((it) => it.isDue && forms.includes(it.form));
  const questions = due('question', 'spoken')
    .map((review, index, all) => ({ review, turn: all.slice(0, index).filter((it) => it.page === review.page).length }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ review }) => review);
  const challenges = due('challenge').slice(0, 1);
  return [...questions.slice(0, SESSION_LENGTH - challenges.length), ...challenges];
}

interface Stored {
  reading: Reading;
  recordOf: RecordOf;
}

/** Where the learner was last. Progress that holds no lessons still tells the chapter, by its latest answer. */
export function lastPlace(
  pages: readonly CoursePage[],
  { reading, recordOf }: Stored,
): { chapter: string; anchor?: string } | undefined {
  const answers = pages
    .filter(({ lessons }) => lessons.length > 0)
    .flatMap(({ slug, quizzes }) =>
      quizzes.flatMap(({ name }) => recordOf(name)?.last ?? []).map(({ atMs }) => ({ chapter: slug, atMs })),
    );
  return reading.last ?? answers.sort((a, b) => b.atMs - a.atMs)[0];
}

export interface Place {
  page: CoursePage;
  lesson: CourseLesson;
}

/** The lesson that was left open, or else the next that is unfinished. Null when only optional ones remain. */
export function placeToContinue(pages: readonly CoursePage[], { reading, recordOf }: Stored): Place | null {
  const { finished } = reading;
  const last = lastPlace(pages, { reading, recordOf });
  const places = pages.flatMap((page) => page.lessons.map((lesson) => ({ page, lesson })));
  const inChapter = places.findIndex(({ page }) => page.slug === last?.chapter);
  const opened = places.find(({ page, lesson }) => page.slug === last?.chapter && lesson.anchor === last.anchor);
  const from = opened ? places.indexOf(opened) : Math.max(inChapter, 0);
  const isLeft = (place: Place): boolean =>
    !finished[place.page.slug]?.includes(place.lesson.anchor) && (place === opened || !place.lesson.isOptional);
  return [...places.slice(from), ...places.slice(0, from)].find(isLeft) ?? null;
}
