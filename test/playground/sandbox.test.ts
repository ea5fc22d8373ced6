import { decodeLink, encodeLink, type Step } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import {
  captionOf,
  fateDifferences,
  ownActions,
  partingFacts,
  settingDifferences,
} from '../../src/widgets/playground/state/differences.ts';
import { withSetting } from '../../src/widgets/playground/state/edits.ts';
import { headlinesOf } from '../../src/widgets/playground/state/headlines.ts';
import { isSame } from '../../src/widgets/playground/state/identity.ts';
import { PRESET_START_MS, PRESETS } from '../../src/widgets/playground/state/presets.ts';
import { createSandbox } from '../../src/widgets/playground/state/sandbox.ts';
import { scoreOf } from '../../src/widgets/playground/state/score.ts';
import {
  comparing,
  experimentOf,
  sharedRunOf,
  withActive,
  withBranch,
  withoutBranch,
  workspaceOf,
  workspaceOfRun,
} from '../../src/widgets/playground/state/workspace.ts';
import { PLAYGROUND_LIMITS } from '../../src/widgets/share/playground-limits.ts';
import { preset, small, withChangedCopy } from './support.ts';

const isolate: Step = { type: 'isolate', brokers: [1] };
const kill: Step = { type: 'kill', brokers: [2] };
const letters = (sandbox) =>
  sandbox.$workspace
    .get()
    .branches.map(({ letter }) => letter)
    .join('');
const actionsOf = (sandbox, letter?) => experimentOf(sandbox.$workspace.get(), letter).actions;
const fork = (sandbox) => sandbox.change(withBranch(sandbox.$workspace.get(), experimentOf(sandbox.$workspace.get())));

describe('acting', () => {
  test('at the present moment changes the branch, and can be undone and redone', async () => {
    const sandbox = createSandbox(small(), 5000);
    await sandbox.act(isolate);
    await sandbox.act(kill);
    expect(letters(sandbox)).toBe('A');
    expect(sandbox.active.$view.get().brokers.map(({ status }) => status)).toEqual(['running', 'down', 'running']);
    await sandbox.undo();
    expect(actionsOf(sandbox)).toEqual([{ atMs: 5000, step: isolate }]);
    await sandbox.redo();
    expect(actionsOf(sandbox)).toHaveLength(2);
  });

  test('in the past makes a branch and keeps the future that was', async () => {
    const sandbox = createSandbox(small(), 5000);
    await sandbox.act(isolate);
    sandbox.clock.seek(3000);
    await sandbox.act(kill);
    expect(sandbox.$notice.get()).toEqual({ kind: 'forked', from: 'A', to: 'B' });
    expect(actionsOf(sandbox, 'A')).toEqual([{ atMs: 5000, step: isolate }]);
    expect(actionsOf(sandbox, 'B')).toEqual([{ atMs: 3000, step: kill }]);
  });

  test('in the past of a fresh copy uses that copy', async () => {
    const sandbox = createSandbox(small(), 5000);
    await sandbox.act(isolate);
    await fork(sandbox);
    sandbox.clock.seek(3000);
    await sandbox.act(kill);
    expect(letters(sandbox)).toBe('AB');
    expect(actionsOf(sandbox, 'A')).toEqual([{ atMs: 5000, step: isolate }]);
  });

  test('skipping goes past the end of both compared runs', async () => {
    const sandbox = createSandbox(small(), 5000);
    await sandbox.change(withChangedCopy(sandbox.$workspace.get(), { 'retention.ms': 1000, 'segment.ms': 1000 }));
    await sandbox.skip(3_600_000);
    expect([sandbox.active, sandbox.compared].map(({ $view }) => $view.get().atMs)).toEqual([3_605_000, 3_605_000]);
    expect([sandbox.active, sandbox.compared].map(({ $view }) => scoreOf($view.get().ledger).get('expired'))).toEqual([
      10, 0,
    ]);
  });
});

describe('a refused change leaves everything as it was', () => {
  const send = (fields) => ({
    ...small(),
    steps: [{ type: 'send', by: 'shop', to: 'orders', key: null, value: 'v', ...fields }],
  });
  const many = (count, make) => Array.from({ length: count + 1 }, (_, index) => make(index));
  const tooLarge = {
    brokers: { ...small(), brokers: many(9, (id) => ({ id, rack: null })) },
    partitions: { ...small(), steps: [{ type: 'add-partitions', topic: 'orders', total: 61 }] },
    producers: { ...small(), producers: many(12, (n) => ({ name: `p${n}`, settings: {} })) },
    consumers: {
      ...small(),
      consumers: many(12, (n) => ({ name: `c${n}`, topic: 'orders', group: 'g', settings: {} })),
    },
    records: send({ count: 2001 }),
    characters: send({ count: 2000, value: 'x'.repeat(251) }),
    steps: { ...small(), steps: many(1000, () => ({ type: 'wait', ms: 1 })) },
    marks: { ...small(), steps: many(50, (n) => ({ type: 'mark', name: `m${n}` })) },
  };

  test.each(Object.entries(tooLarge))('past the limit on %s', async (limit, experiment) => {
    const sandbox = createSandbox(small(), 5000);
    const before = sandbox.$workspace.get();
    expect(await sandbox.edit(experiment as never)).toEqual({ kind: 'limit', limit });
    expect([sandbox.$workspace.get(), sandbox.nowMs(), sandbox.$history.get().past]).toEqual([before, 5000, []]);
  });

  test('with every branch in use', async () => {
    const sandbox = createSandbox(small());
    for (let count = 1; count < PLAYGROUND_LIMITS.branches; count++) await fork(sandbox);
    expect(await fork(sandbox)).toEqual({ kind: 'limit', limit: 'branches' });
    await sandbox.change(withoutBranch(sandbox.$workspace.get(), 'C'));
    await fork(sandbox);
    expect([letters(sandbox), sandbox.$workspace.get().active]).toEqual(['ABCDEFGH', 'C']);
  });

  test('for settings that Kafka refuses, and for a name that no file could hold', async () => {
    const sandbox = createSandbox(small());
    expect(await sandbox.edit(withSetting(small(), 'producer', 'shop', 'enable.idempotence', true))).toMatchObject({
      problem: { conflict: 'idempotence-needs-acks-all' },
    });
    expect(
      await sandbox.edit({ ...small(), producers: [...small().producers, { name: 'мой', settings: {} }] }),
    ).toMatchObject({ problem: { expected: 'name' } });
  });
});

describe('two branches', async () => {
  const sandbox = createSandbox(small(), 5000);
  await sandbox.act(isolate);
  await sandbox.change(withChangedCopy(sandbox.$workspace.get(), { acks: 'all' }));
  const [a, b] = [sandbox.compared.$timeline.get(), sandbox.active.$timeline.get()];

  test('have their differences told', () => {
    expect(settingDifferences(a.experiment, b.experiment)).toEqual([
      { owner: 'shop', name: 'acks', values: ['1', 'all'] },
      { owner: 'shop', name: 'enable.idempotence', values: ['false', 'true'] },
    ]);
    expect(ownActions(a.experiment, b.experiment)).toEqual([]);
    expect(captionOf(b.experiment, a.experiment)).toBe('acks=all · isolate 1');
    const lost = fateDifferences(a.result.ledger, b.result.ledger).filter(([{ fate }]) => fate === 'lost');
    expect(lost.length).toBeGreaterThan(0);
    expect([a, b].map(({ result }) => scoreOf(result.ledger).get('lost'))).toEqual([lost.length, 0]);
    expect(partingFacts(a.facts, a.facts)).toBeNull();
    expect(partingFacts(a.facts, b.facts)?.[0]?.atMs).toBeLessThan(100);
    expect(headlinesOf(a).map(({ type }) => type)).toEqual(
      expect.arrayContaining(['broker-isolated', 'leader-elected', 'record-lost']),
    );
  });

  test('a default that is spelled out is no difference', () => {
    expect(settingDifferences(small(), withSetting(small(), 'topic', 'orders', 'min.insync.replicas', 1))).toEqual([]);
  });

  test('come back from a link with their letters, their roles and the moment', () => {
    const three = withBranch(sandbox.$workspace.get(), small());
    for (const workspace of [three, comparing(withActive(three, 'B'), 'C'), comparing(three, null)]) {
      const run = decodeLink(encodeLink(sharedRunOf(workspace, 7000)));
      const opened = workspaceOfRun(run as never);
      expect([opened.active, opened.compared, run?.atMs]).toEqual([workspace.active, workspace.compared, 7000]);
      for (const { letter, experiment } of workspace.branches)
        expect(isSame(experimentOf(opened, letter), experiment)).toBe(true);
    }
  });
});

describe('the starting points', () => {
  test.each(PRESETS)('%s opens, and loses nothing until it is broken', async (name) => {
    const sandbox = createSandbox(small());
    expect(await sandbox.load(workspaceOf(preset(name)), PRESET_START_MS)).toBeNull();
    const news = name === 'transactions' ? [{ type: 'transaction-decided', reason: 'timeout' }] : [];
    expect(headlinesOf(sandbox.active.$timeline.get())).toMatchObject(news);
  });

  test.each([
    ['leader-only', isolate, true],
    ['shared-rack', { type: 'power-off', brokers: [1, 2, 3] }, true],
    ['three-racks', { type: 'power-off', brokers: [1] }, false],
  ])('%s does what its description invites', async (name, step, loses) => {
    const sandbox = createSandbox(preset(name), PRESET_START_MS);
    await sandbox.act(step as Step);
    expect(sandbox.active.$timeline.get().result.ledger.some(({ fate }) => fate === 'lost')).toBe(loses);
  });
});
