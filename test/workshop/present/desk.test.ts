import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { firstDesk, nextLanguages, readDesk } from '../../../src/workshop/present/desk.ts';
import { actionOf } from '../../../src/workshop/present/keys.ts';
import { elapsedMs, paceOf } from '../../../src/workshop/present/pace.ts';
import { createSharedStore } from '../../../src/workshop/present/shared-store.ts';
import { stopwatchText } from '../../../src/workshop/slides/Countdown.tsx';
import { answerRows, votersFor } from '../../../src/workshop/slides/tally-rows.ts';
import { indexOf, plan } from './talk-plan.ts';

describe('keys', () => {
  const plain = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, repeat: false };
  test.each([
    ['PageDown', 'PageDown', {}, 'next'],
    ['PageDown', 'Numpad3', {}, 'next'],
    ['ArrowUp', 'ArrowUp', {}, 'back'],
    [' ', 'Space', { shiftKey: true }, 'back'],
    ['B', 'KeyB', {}, 'blank'],
    ['и', 'KeyB', {}, 'blank'],
    ['ю', 'Period', {}, 'blank'],
    ['.', 'Slash', {}, 'blank'],
    ['ㅠ', 'KeyB', {}, 'blank'],
    ['Process', 'KeyF', {}, 'full-screen'],
    ['д', 'KeyL', {}, 'languages'],
    ['F5', 'F5', { shiftKey: true }, 'full-screen'],
    // On AZERTY the key in Q's place types an a.
    ['a', 'KeyQ', {}, null],
    ['f', 'KeyF', { ctrlKey: true }, null],
    ['ArrowLeft', 'ArrowLeft', { altKey: true }, null],
    ['PageDown', 'PageDown', { repeat: true }, null],
  ])('%s at %s with %o is %s', (key, code, more, action) => {
    expect(actionOf({ ...plain, key, code, ...more })).toBe(action);
  });
});

describe('pace', () => {
  const at = (id, minute, skipped: string[] = []) => {
    const { lateMinutes, cuts } = paceOf(plan, indexOf(id), skipped, minute * 60_000);
    return [lateMinutes, cuts.map((step) => step.id)];
  };
  test('is on time anywhere inside a step, which runs from minute 2 to 7', () => {
    expect([0, 2, 7.9].map((minute) => at('crash', minute)[0])).toEqual([-2, 0, 0]);
  });
  test('suggests the fewest marked steps that win the time back, and none that is behind', () => {
    expect(at('crash', 9)).toEqual([2, ['number']]);
    expect(at('crash', 12)).toEqual([5, ['order']]);
    expect(at('crash', 16)).toEqual([9, ['number', 'order']]);
    expect(at('task', 50)).toEqual([9, []]);
  });
  test('counts a cut as time won', () => {
    expect(at('crash', 12, ['order'])).toEqual([0, []]);
  });
  test('a timer adds up over pauses, and ignores a clock that was set back', () => {
    const times = [null, 1000, 9000].map((sinceMs) => elapsedMs({ ranMs: 500, sinceMs }, 3000));
    expect(times).toEqual([500, 2500, 500]);
    expect([-3, 59.9, 61, 3661].map(stopwatchText)).toEqual(['0:00', '0:59', '1:01', '1:01:01']);
  });
});

test("the projector begins in the plan's languages with the instructor's first, and L visits every choice", () => {
  expect(firstDesk({ ...plan, languages: ['ko'] }, 'ru').languages).toEqual(['ko']);
  const desk = firstDesk(plan, 'ru');
  const seen = [desk.languages];
  while (seen.length < 5) seen.push(nextLanguages(seen.at(-1)!));
  expect(seen.map(String)).toEqual(['ru,ko', 'ko', 'ru', 'ko,ru', 'ru,ko']);
  expect([desk, { ...desk, format: 2 }, { ...desk, languages: [] }].map(readDesk)).toEqual([desk, null, null]);
});

test('rare answers share a row, and no vote goes missing from either round', () => {
  const tally = (...counts) => counts.map((count, answer) => ({ answer, count })).filter(({ count }) => count > 0);
  expect(answerRows([tally(9, 5, 3, 2, 1), tally(1, 16, 1, 0, 0, 1)])).toEqual([
    { answer: 1, counts: [5, 16] },
    { answer: 0, counts: [9, 1] },
    { answer: 2, counts: [3, 1] },
    { answer: null, counts: [3, 1] },
  ]);
  const sets = [['a', 'b'], ['b'], []].map((answer) => ({ answer, count: 2 }));
  expect(['a', 'b'].map((item) => votersFor([sets], item))).toEqual([[2], [4]]);
});

describe('a shared store', () => {
  const read = (json) => (typeof json === 'number' ? json : null);
  const useStorage = (storage) => {
    vi.stubGlobal('localStorage', storage);

    onTestFinished(() => void vi.unstubAllGlobals());
  };
  test('keeps two windows together when storage is blocked', async () => {
    useStorage(undefined);
    const first = createSharedStore('blocked', read);
    first.set(1);
    const second = createSharedStore('blocked', read);
    await expect.poll(() => second.$value.get()).toBe(1);
    second.set(2);
    await expect.poll(() => first.$value.get()).toBe(2);
    expect(first.$isKept.get()).toBe(false);
  });
  test.each(['{"format":2}', '{broken'])('leaves %s where it lies', (text) => {
    const storage = { odd: text };
    useStorage(storage);
    expect(createSharedStore('odd', read).$value.get()).toBeNull();
    expect(storage).toEqual({ odd: text });
  });
});
