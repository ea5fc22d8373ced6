import type { PlanStep } from './types.ts';

/** A step without what only the instructor may read: the notes, and a challenge's own solution. */
export function forParticipants(step: PlanStep): PlanStep {
  const notes = { ko: [], ru: [] };
  if (step.type !== 'challenge') return { ...step, notes };
  const task = { ...step.quiz.task, solution: { settings: {}, actions: [] } };
  return { ...step, notes, quiz: { ...step.quiz, task } };
}
