import { expect, test } from 'vitest';
import { createSandbox } from '../../src/widgets/playground/state/sandbox.ts';
import { createShelf } from '../../src/widgets/playground/state/shelf.ts';
import { namedStore } from '../../src/widgets/playground/state/storage.ts';
import { SHELF_PREFIX } from '../../src/widgets/playground/state/stored.ts';
import { experimentOf, workspaceOf } from '../../src/widgets/playground/state/workspace.ts';
import { memoryStore, small, withChangedCopy } from './support.ts';

let nowMs = 0;

async function visit(store) {
  const sandbox = createSandbox(small(), 3000);
  const shelf = createShelf(sandbox, store, () => ++nowMs);
  const isResumed = await shelf.resume();
  const kill = (id) => sandbox.act({ type: 'kill', brokers: [id] });
  return { sandbox, shelf, isResumed, kill };
}

const killedIn = (workspace) =>
  experimentOf(workspace).actions.flatMap(({ step }) => ('brokers' in step ? step.brokers : []));

test.each([
  ['local storage', memoryStore()],
  ['the name of the window, where storage is blocked', namedStore({ name: 'left by another page' })],
])('work comes back from %s with its branches and its moment', async (_, store) => {
  const first = await visit(store);
  expect([first.isResumed, store.keys().filter((key) => key.startsWith(SHELF_PREFIX))]).toEqual([false, []]);
  await first.kill(1);
  await first.sandbox.change(withChangedCopy(first.sandbox.$workspace.get(), { acks: 'all' }), 9000);
  first.shelf.save();
  const second = await visit(store);
  expect([second.sandbox.$workspace.get(), second.sandbox.nowMs()]).toEqual([first.sandbox.$workspace.get(), 9000]);
  expect(second.shelf.list()).toHaveLength(1);
});

test('opening something else shelves the work, and opening it twice keeps one copy', async () => {
  const { sandbox, shelf, kill } = await visit(memoryStore());
  await kill(1);
  await shelf.open(workspaceOf(small('seed: 2')), 0);
  expect(sandbox.$notice.get()).toEqual({ kind: 'shelved' });
  await shelf.open(workspaceOf(small('seed: 2')), 0);
  await kill(2);
  await shelf.open(workspaceOf(small()), 0, { isStartingPoint: true });
  expect(shelf.list().map(({ workspace }) => killedIn(workspace))).toEqual([[2], [1]]);
});

test('two tabs that change the same work each keep theirs', async () => {
  const store = memoryStore();
  const left = await visit(store);
  await left.kill(1);
  const right = await visit(store);
  await left.kill(2);
  await right.kill(3);
  left.shelf.save();
  expect(left.shelf.list().map(({ workspace }) => killedIn(workspace))).toEqual([
    [1, 2],
    [1, 3],
  ]);
});

test('damaged entries and those of a newer version are passed over and left alone', async () => {
  const store = memoryStore();
  await (await visit(store)).kill(1);
  const [[, good]] = [...store.entries];
  const strangers = {
    [`${SHELF_PREFIX}cut`]: good.slice(0, 50),
    [`${SHELF_PREFIX}odd`]: good.replace('"acks"', '"ack"'),
    [`${SHELF_PREFIX}date`]: good.replace(/"savedAtMs":\d+/, '"savedAtMs":1e99'),
    [`${SHELF_PREFIX}letter`]: good.replace('"active":"A"', '"active":"B"'),
    'offset-zero:playground:2:x': good,
  };
  for (const [key, text] of Object.entries(strangers)) store.write(key, text);
  const { sandbox, shelf, kill } = await visit(store);
  await kill(2);
  expect([killedIn(sandbox.$workspace.get()), shelf.list().length, shelf.hasNewer()]).toEqual([[1, 2], 1, true]);
  expect(Object.fromEntries(store.entries)).toMatchObject(strangers);
});

test('a full store is reported, and the work can still be gone back to', async () => {
  const store = memoryStore();
  const { shelf, kill } = await visit(store);
  store.isFull = true;
  await kill(1);
  await shelf.open(workspaceOf(small()), 0, { isStartingPoint: true });
  expect([shelf.$keeping.get(), killedIn(shelf.list()[0].workspace)]).toEqual(['full', [1]]);
  store.isFull = false;
  await shelf.open(shelf.list()[0].workspace, 0);
  expect([shelf.$keeping.get(), store.entries.size]).toEqual(['lasting', 1]);
});
