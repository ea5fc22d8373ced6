import { describe, expect, it } from 'vitest';
import { isDone, minutesOf, type RouteStep } from '../../src/widgets/home/route.ts';
import { type CoursePage, placeToContinue, reviewsOf, sessionOf } from '../../src/widgets/progress/course.ts';
import { NOTHING_READ } from '../../src/widgets/progress/reading.ts';
import { freshVariant, isDue, merged, solvedWay, withAttempt } from '../../src/widgets/progress/record.ts';
import { readProgressFile, writeProgressFile } from '../../src/widgets/progress/transfer.ts';

const DAY_MS = 86_400_000;
const after = (...attempts) =>
  attempts.reduce((record, [correct, variant, atMs]) => withAttempt(record, { correct, variant, atMs }), undefined);

describe('review', () => {
  it('brings a missed question back after a day, even if it was then answered at once', () => {
    const record = after([false, 'a', 0], [true, 'a', 5000]);
    expect([isDue(record, DAY_MS - 1), isDue(record, DAY_MS)]).toEqual([false, true]);
  });

  it('lets a quiz with no variants go after a right answer once it is due, and asks for it only after a miss', () => {
    expect(isDue(after([false, 'a', 0], [true, 'b', DAY_MS]), 9 * DAY_MS)).toBe(false);
    expect(isDue(after([true, 'a', 0]), 9 * DAY_MS)).toBe(false);
  });

  it('asks a question with variants at growing intervals, and starts over after a miss', () => {
    const answer = (record, correct, atMs) => withAttempt(record, { correct, variant: 'a', atMs, isRepeatable: true });
    const waits: number[] = [];
    for (let record = answer(undefined, false, 0); record.review; record = answer(record, true, record.review.atMs)) {
      waits.push((record.review.atMs - record.last!.atMs) / DAY_MS);
      expect(answer(record, true, record.review.atMs - 1).review).toEqual(record.review);
      expect(answer(record, false, record.review.atMs).review).toEqual({ atMs: record.review.atMs + DAY_MS, step: 0 });
    }
    expect(waits).toEqual([1, 3, 7, 21, 60]);
    expect(answer(undefined, true, 0).review?.atMs).toBe(3 * DAY_MS);
  });

  it('chooses a variant that has not been seen, or else the next', () => {
    expect(freshVariant(['a', 'b', 'c'], after([false, 'a', 0], [true, 'b', 1]))).toBe(2);
    expect(freshVariant(['a', 'b'], after([false, 'a', 0], [false, 'b', 1]))).toBe(0);
  });
});

describe('what to do next', () => {
  const page = (slug: string, ...forms: string[]) =>
    ({
      slug,
      lessons: ['one', 'extra', 'two'].map((anchor) => ({ anchor, isOptional: anchor === 'extra' })),
      quizzes: forms.map((form, index) => ({ name: slug + index, form })),
    }) as CoursePage;
  const pages = [
    page('a', 'challenge', 'question', 'question', 'question', 'question'),
    page('b', 'challenge', 'diagnosis', 'question', 'question'),
  ];

  it('is a short session that mixes chapters, of quizzes that are due and stand alone', () => {
    const reviews = reviewsOf(pages, (name) => after([false, 'a', name === 'b3' ? DAY_MS : 0]), DAY_MS);
    expect(sessionOf(reviews).map(({ name }) => name)).toEqual(['a1', 'b2', 'a2', 'a3', 'a0']);
  });

  it('takes interview questions in turn with the chapters', () => {
    const reviews = reviewsOf(
      [page('a', 'question', 'question'), page('i', 'spoken')],
      () => after([false, 'a', 0]),
      DAY_MS,
    );
    expect(sessionOf(reviews).map(({ name }) => name)).toEqual(['a0', 'i0', 'a1']);
  });

  it("counts a route's questions as done when each has been known, and rounds its time up", () => {
    const step = { minutes: 6, quizzes: [{ name: 'a' }, { name: 'b' }] } as RouteStep;
    const knowing = (names: string) => ({
      reading: NOTHING_READ,
      recordOf: (name) => after([names.includes(name), 'a', 0]),
    });
    expect([isDone(step, knowing('a')), isDone(step, knowing('ab'))]).toEqual([false, true]);
    expect(minutesOf([step, step])).toBe(15);
  });

  it.each([
    [null, {}, 'a#one'],
    ['a#extra', {}, 'a#extra'],
    ['a#one', { a: ['one'] }, 'a#two'],
    ['a#two', { a: ['two'] }, 'b#one'],
    ['b#renamed', {}, 'b#one'],
    ['b#two', { a: ['one'], b: ['one', 'two'] }, 'a#two'],
    ['b#two', { a: ['one', 'two'], b: ['one', 'two'] }, null],
  ])('after %s with %j finished is the lesson %s', (opened, finished, expected) => {
    const [chapter, anchor] = opened?.split('#') ?? [];
    const last = chapter && anchor ? { chapter, anchor, number: 1, count: 3, atMs: 0 } : null;
    const place = placeToContinue(pages, { reading: { last, finished }, recordOf: () => undefined });
    expect(place && `${place.page.slug}#${place.lesson.anchor}`).toBe(expected);
  });

  it('is the chapter of the latest answer, for progress that holds no lessons', () => {
    const recordOf = (name: string) => after([true, 'a', name === 'b2' ? 9 : 0]);
    expect(placeToContinue(pages, { reading: NOTHING_READ, recordOf })?.page.slug).toBe('b');
  });
});

describe('a progress file', () => {
  const record = after([false, 'a', 0], [true, 'b', 10]);
  const reading = { last: { chapter: 'log', anchor: 'b', number: 2, count: 5, atMs: 1 }, finished: { log: ['a'] } };
  const text = writeProgressFile({ records: [['quiz', record]], reading });

  it('reads back, also after an editor added a BOM and CRLF', () => {
    expect(readProgressFile(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({
      records: [['quiz', record]],
      reading,
    });
  });

  it('of format 1 reads whole', () => {
    const { attempts, last, missed, fewestMoves } = record;
    const quiz = { version: 1, attempts, solved: 'after-mistake', last, missed, fewestMoves, reviewAtMs: DAY_MS };
    const file = JSON.stringify({ kind: 'offset-zero-progress', format: 1, quizzes: { quiz } });
    expect(readProgressFile(file)).toEqual({ records: [['quiz', record]], reading: NOTHING_READ });
  });

  it.each([
    [text.slice(0, -20), { cause: 'not-progress' }],
    ['null', { cause: 'not-progress' }],
    [text.replace('"format": 2', '"format": 3'), { cause: 'newer' }],
    [text.replace('"attempts": 2', '"attempts": "two"'), { cause: 'damaged', quiz: 'quiz' }],
  ])('is refused with its cause (%#)', (damaged, problem) => {
    expect(readProgressFile(damaged)).toEqual(problem);
  });

  it('merges to both histories and the later attempt, and a second time changes nothing', () => {
    const once = merged(after([false, 'c', 99]), record);
    expect(once).toMatchObject({ isSolved: true, missed: ['c', 'a'], last: { variant: 'c' } });
    expect(solvedWay(merged(after([false, 'a', 0]), after([true, 'a', 5])))).toBe('after-mistake');
    expect(merged(once, record)).toEqual(once);
  });
});
