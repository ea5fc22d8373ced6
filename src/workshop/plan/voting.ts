import type { PlanStep, PollStep, QuestionStep } from './types.ts';

export function takesVotes(step: PlanStep): step is QuestionStep | PollStep {
  return step.type === 'question' || step.type === 'poll';
}

/** A poll is answered as a question of this kind is, with these items. */
export function ballotOf({ isMultiple, options }: PollStep): { kind: 'set' | 'choice'; items: string[] } {
  return { kind: isMultiple ? 'set' : 'choice', items: options.map(({ letter }) => letter) };
}

/** An option's name aloud, the same in both languages. */
export function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}
