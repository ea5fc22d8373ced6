import { expect, test } from 'vitest';
import { createProgress, DAMAGED_PREFIX, KEY_PREFIX } from '../../src/widgets/progress/progress.ts';

const KEY = `${KEY_PREFIX}q`;
const attempt = (correct: boolean, more = {}) => ({ correct, variant: 'acks=1', atMs: 7, ...more });

function tabOn(items: Map<string, string>, { name = 'q', isFull = false } = {}) {
  const store = createProgress(name, () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, value);
    },
  }));
  store.refresh();
  return store;
}

test('a right answer after a wrong one is told from a right first try, even after a reload', () => {
  const items = new Map();
  tabOn(items).add(attempt(false));
  tabOn(items).add(attempt(true));
  expect(tabOn(items).$progress.get().record).toMatchObject({
    attempts: 2,
    solved: 'after-mistake',
    last: attempt(true),
  });
  tabOn(items).add(attempt(true, { variant: 'acks=all' }));
  tabOn(items).add(attempt(false));
  expect(tabOn(items).$progress.get().record).toMatchObject({ solved: 'first-try', last: { correct: false } });
});

test('a challenge keeps its shortest solution and whether it took hints', () => {
  const tab = tabOn(new Map());
  for (const moves of [4, 2, 3]) tab.add(attempt(true, { moves, helped: true }));
  tab.add(attempt(false, { moves: 1 }));
  expect(tab.$progress.get().record).toMatchObject({ solved: 'with-help', fewestMoves: 2 });
});

test('two open tabs both keep their answers', () => {
  const items = new Map();
  const tabs = [tabOn(items), tabOn(items), tabOn(items, { name: 'other' })];
  for (const [index, tab] of tabs.entries()) tab.add(attempt(index === 0));
  expect(tabOn(items).$progress.get().record).toMatchObject({ attempts: 2, solved: 'first-try' });
  expect(tabOn(items, { name: 'other' }).$progress.get().record?.attempts).toBe(1);
});

test('with storage blocked or full, progress lasts in memory and says so', () => {
  const blocked = createProgress('q', () => {
    throw new DOMException('Denied', 'SecurityError');
  });
  for (const tab of [blocked, tabOn(new Map(), { isFull: true })]) {
    tab.refresh();
    tab.add(attempt(false));
    tab.add(attempt(true));
    expect(tab.$progress.get()).toMatchObject({ trouble: 'unsaved', record: { attempts: 2, solved: 'after-mistake' } });
  }
});

test.each(['{"version":1,"att', 'null', '[]', '', '{"version":1,"attempts":"x"}'])(
  'damaged data %j is set aside, not lost',
  (text) => {
    const items = new Map([[KEY, text]]);
    const tab = tabOn(items);
    expect(tab.$progress.get()).toEqual({ trouble: 'damaged' });
    tab.add(attempt(true));
    expect(items.get(`${DAMAGED_PREFIX}q:7`)).toBe(text);
    expect(tabOn(items).$progress.get()).toMatchObject({ record: { solved: 'first-try' } });
  },
);

test('data of a newer version is left as it is', () => {
  const items = new Map([[KEY, '{"version":2}']]);
  const tab = tabOn(items);
  tab.add(attempt(true));
  expect([...items]).toEqual([[KEY, '{"version":2}']]);
  expect(tab.$progress.get()).toMatchObject({ trouble: 'newer', record: { solved: 'first-try' } });
});
