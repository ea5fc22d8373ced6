import { describe, expect, it } from 'vitest';
import { freshVariant, isDue, merged, withAttempt } from '../../src/widgets/progress/record.ts';
import { readProgressFile, writeProgressFile } from '../../src/widgets/progress/transfer.ts';

const DAY_MS = 86_400_000;
const after = (...attempts) =>
  attempts.reduce((record, [correct, variant, atMs]) => withAttempt(record, { correct, variant, atMs }), undefined);

describe('review', () => {
  it('brings a missed question back after a day, even if it was then answered at once', () => {
    const record = after([false, 'a', 0], [true, 'a', 5000]);
    expect([isDue(record, DAY_MS - 1), isDue(record, DAY_MS)]).toEqual([false, true]);
  });

  it('lets it go after a right answer once it is due, and never asks for one that was not missed', () => {
    expect(isDue(after([false, 'a', 0], [true, 'b', DAY_MS]), 9 * DAY_MS)).toBe(false);
    expect(isDue(after([true, 'a', 0]), 9 * DAY_MS)).toBe(false);
  });

  it('chooses a variant that has not been seen, or else the next', () => {
    expect(freshVariant(['a', 'b', 'c'], after([false, 'a', 0], [true, 'b', 1]))).toBe(2);
    expect(freshVariant(['a', 'b'], after([false, 'a', 0], [false, 'b', 1]))).toBe(0);
  });
});

describe('a progress file', () => {
  const record = after([false, 'a', 0], [true, 'b', 10]);
  const text = writeProgressFile([['quiz', record]]);

  it('reads back, also after an editor added a BOM and CRLF', () => {
    expect(readProgressFile(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual([['quiz', record]]);
  });

  it.each([
    [text.slice(0, -20), { cause: 'not-progress' }],
    ['null', { cause: 'not-progress' }],
    [text.replace('"format": 1', '"format": 2'), { cause: 'newer' }],
    [text.replace('"attempts": 2', '"attempts": "two"'), { cause: 'damaged', quiz: 'quiz' }],
  ])('is refused with its cause (%#)', (damaged, problem) => {
    expect(readProgressFile(damaged)).toEqual(problem);
  });

  it('merges to the better result and the later attempt, and a second time changes nothing', () => {
    const once = merged(after([false, 'c', 99]), record);
    expect(once).toMatchObject({ solved: 'first-try', missed: ['c', 'a'], last: { variant: 'c' } });
    expect(merged(once, record)).toEqual(once);
  });
});
