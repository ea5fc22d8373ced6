import type { SendStep } from './types.ts';

/** The key and the unpadded value of the n-th record of a send step. */
export function recordOfStep(step: SendStep, n: number): { key: string | null; value: string | null } {
  const fill = (text: string | null): string | null =>
    text === null || step.count === undefined ? text : text.replaceAll('{n}', String(n));
  return { key: fill(step.key), value: fill(step.value) };
}
