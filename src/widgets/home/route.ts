import type { RecordOf } from '../progress/course.ts';
import type { Reading } from '../progress/reading.ts';

/** A lesson, or a section of another page with the quizzes that it asks. */
export interface RouteStep {
  href: string;
  title: string;
  pageTitle: string;
  minutes: number;
  lesson?: { slug: string; anchor: string };
  quizzes: { name: string }[];
}

export interface Route {
  name: string;
  title: string;
  summary: string;
  stages: { title: string; steps: RouteStep[] }[];
}

export function isDone({ lesson, quizzes }: RouteStep, stored: { reading: Reading; recordOf: RecordOf }): boolean {
  if (lesson) return stored.reading.finished[lesson.slug]?.includes(lesson.anchor) ?? false;
  return quizzes.every(({ name }) => stored.recordOf(name)?.isSolved);
}

/** The steps' minutes are estimates, so their sum is rounded up to five. */
export function minutesOf(steps: readonly RouteStep[]): number {
  return Math.ceil(steps.reduce((sum, { minutes }) => sum + minutes, 0) / 5) * 5;
}
