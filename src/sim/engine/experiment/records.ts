import type { SendStep } from './types.ts';

/** The key and the unpadded value of the n-th record of a send step. */
export function recordOfStep(step: SendStep, n: number): { key: string | null; value: string | null } {
  const { key, value, count } = step;
  return count === undefined ? { key, value } : { key: key && numbered(key, n), value: value && numbered(value, n) };
}

/** Several times faster than `replaceAll`. */
function numbered(text: string, n: number): string {
  const at = text.indexOf('{n}');
  return at < 0 ? text : text.slice(0, at) + n + numbered(text.slice(at + '{n}'.length), n);
}
