import { expect, test } from 'vitest';
import { createProgress, DAMAGED_PREFIX, KEY_PREFIX } from '../../src/widgets/progress/progress.ts';
import { solvedWay } from '../../src/widgets/progress/record.ts';

const KEY = `${KEY_PREFIX}q`;
const attempt = (correct: boolean, more = {}) => ({ correct, variant: 'acks=1', atMs: 7, ...more });

function tabOn(items: Map<string, string>, { name = 'q', isFull = false } = {}) {
  const store = createProgress(name, {
    recall: (key) => items.get(key) ?? null,
    remember: (key, text) => !isFull && Boolean(items.set(key, text!)),
  });
  store.refresh();
  return store;
}

const wayIn = (tab) => solvedWay(tab.$progress.get().record);

test.each([
  ['the same variant', {}],
  ['another variant', { variant: 'acks=all' }],
  ['the next day’s review', { variant: 'acks=all', atMs: 2 * 86_400_000 }],
])('after a miss, a right answer to %s is no first try, even after a reload', (_, later) => {
  const items = new Map();
  tabOn(items).add(attempt(false));
  tabOn(items).add(attempt(true, later));
  expect(wayIn(tabOn(items))).toBe('after-mistake');
});

test('help counts across a reload, but not once the challenge is solved', () => {
  const items = new Map();
  tabOn(items).noteHelp();
  expect(wayIn(tabOn(items))).toBeNull();
  for (const moves of [4, 2, 3]) tabOn(items).add(attempt(true, { moves }));
  expect([wayIn(tabOn(items)), tabOn(items).$progress.get().record?.fewestMoves]).toEqual(['with-help', 2]);

  const unaided = tabOn(new Map());
  unaided.add(attempt(true));
  unaided.noteHelp();
  expect(wayIn(unaided)).toBe('first-try');
});

test('two open tabs both keep their answers', () => {
  const items = new Map();
  const tabs = [tabOn(items), tabOn(items), tabOn(items, { name: 'other' })];
  for (const [index, tab] of tabs.entries()) tab.add(attempt(index === 0));
  expect(tabOn(items).$progress.get().record).toMatchObject({ attempts: 2, isSolved: true, missed: ['acks=1'] });
  expect(tabOn(items, { name: 'other' }).$progress.get().record?.attempts).toBe(1);
});

test.each([
  ['first-try', [], 'first-try'],
  ['first-try', ['acks=0'], 'after-mistake'],
  ['with-help', [], 'with-help'],
  ['after-mistake', ['acks=1'], 'after-mistake'],
  [null, ['acks=1'], null],
])('an entry of version 1 that says %s and missed %j goes on counting as %s', (solved, missed, way) => {
  const kept = { attempts: 3, last: attempt(true), missed, fewestMoves: 2 };
  const text = JSON.stringify({ version: 1, solved, reviewAtMs: 99, ...kept });
  const items = new Map([[KEY, text]]);
  const tab = tabOn(items);
  expect(tab.$progress.get().record).toMatchObject({ ...kept, review: { atMs: 99, step: 0 } });
  expect([wayIn(tab), items.get(KEY)]).toEqual([way, text]);
  tab.add(attempt(true));
  expect(JSON.parse(items.get(KEY)!)).toMatchObject({ version: 2, attempts: 4, isSolved: true });
});

test('with storage blocked or full, progress lasts in memory and says so', () => {
  // Node has no web storage, like a browser that blocks it.
  const blocked = createProgress('q');
  for (const tab of [blocked, tabOn(new Map(), { isFull: true })]) {
    tab.refresh();
    tab.add(attempt(false));
    tab.add(attempt(true));
    expect(tab.$progress.get()).toMatchObject({ trouble: 'unsaved', record: { attempts: 2, missed: ['acks=1'] } });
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
    expect(tabOn(items).$progress.get()).toMatchObject({ record: { isSolved: true } });
  },
);

test('data of a newer version is left as it is', () => {
  const items = new Map([[KEY, '{"version":3}']]);
  const tab = tabOn(items);
  tab.add(attempt(true));
  expect([...items]).toEqual([[KEY, '{"version":3}']]);
  expect(tab.$progress.get()).toMatchObject({ trouble: 'newer', record: { isSolved: true } });
});
