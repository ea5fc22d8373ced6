import {
  decodeLink,
  type Experiment,
  encodeLink,
  findProblems,
  OFFSETS_TOPIC,
  parseExperiment,
  runExperiment,
  type Step,
  Timeline,
  TRANSACTIONS_TOPIC,
  writeExperiment,
} from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { loadExperiment } from '../../src/disk/course-files.ts';
import { rewriteText } from '../../src/widgets/playground/editor/rewrite.ts';
import { captionOf } from '../../src/widgets/playground/state/differences.ts';
import {
  added,
  withOwnTopic,
  withoutBroker,
  withoutVoter,
  withRack,
} from '../../src/widgets/playground/state/edits.ts';
import { isSame } from '../../src/widgets/playground/state/identity.ts';
import { withNewVoter, withoutQuorum, withQuorum } from '../../src/widgets/playground/state/quorum-edits.ts';
import { withSteadyStream } from '../../src/widgets/playground/state/streams.ts';
import { madePlain, madeTransactional } from '../../src/widgets/playground/state/transaction-edits.ts';
import { experimentOf, withBranch } from '../../src/widgets/playground/state/workspace.ts';
import { memoryStore, openPage, preset, small } from './support.ts';

const voters = ({ controllers = [] }: Experiment): string =>
  controllers.map(({ id, rack }) => id + (rack ?? '')).join();

describe('the quorum', () => {
  test('voters are spread over the racks, and combined ones take their brokers’', () => {
    expect(voters(withQuorum(preset('three-racks'), 'dedicated'))).toBe('11a,12b,13c');
    const nine = withQuorum(preset('nine-brokers'), 'combined');
    expect(new Set(new Timeline(nine).viewAt(0).quorum?.voters.map(({ rack }) => rack)).size).toBe(3);
    expect(voters(withNewVoter(withQuorum(preset('empty'), 'combined'), 'dedicated'))).toBe('1,11');
  });

  test('a rack is changed for either kind of voter', () => {
    const mixed = {
      ...preset('three-racks'),
      controllers: [
        { id: 1, rack: 'a' },
        { id: 11, rack: 'b' },
      ],
    };
    const moved = withRack(withRack(mixed, 1, 'x'), 11, 'y');
    expect([voters(moved), moved.brokers[0]?.rack, findProblems(moved)]).toEqual(['1,11y', 'x', []]);
  });

  test('what names a voter goes with it, and a combined one leaves its broker', () => {
    const struck = small(`controllers: [11, 12, 3]
actions: [{ at: 1s, kill: [11, 3] }, { at: 2s, cut: [1, 12] }, { at: 3s, isolate: active-controller }]`);
    expect(withoutVoter(struck, 12).actions.map(({ step }) => step.type)).toEqual(['kill', 'isolate']);
    expect(voters(withoutBroker(struck, 3))).toBe('11,12');
    expect(withoutQuorum(struck)).toStrictEqual(small('actions: [{ at: 1s, kill: 3 }]'));
  });

  test('a branch that differs in its voters says so', () => {
    expect(captionOf(withQuorum(small(), 'combined'), small())).toBe('controllers=…');
  });

  test('the preset goes on without one rack and stands still without the other', () => {
    const without = (...brokers: number[]) =>
      new Timeline(preset('quorum')).fork(11_500, { type: 'power-off', brokers }).result.sends.at(-1)?.result;
    expect([without(2, 13), without(1, 11, 12)]).toEqual(['acked', 'failed']);
  });

  test('an election that the engine can’t follow is refused, and the branch stays', async () => {
    const { sandbox } = await openPage(memoryStore());
    const lost = small(`controllers: [11, 12, 13]
actions:
  - { at: 1s, kill: [13, 1] }
  - { at: 20s, kill: 11 }
  - { at: 20s, wipe: 12 }
  - { at: 21s, start: [12, 13] }`);
    expect(await sandbox.edit(lost)).toMatchObject({ problem: { conflict: 'metadata-lost' } });
    expect(experimentOf(sandbox.$workspace.get()).controllers).toBeUndefined();
  });
});

describe('transactions', () => {
  const fates = (experiment: Experiment, atMs: number, ...steps: Step[]) =>
    new Timeline(experiment).fork(atMs, ...steps).result.ledger.map(({ fate }) => fate);

  test('a producer that is made transactional keeps writing, and can go back', () => {
    const experiment = madeTransactional(small(), 'shop');
    expect(experiment.producers[0]?.settings).toEqual({ 'transactional.id': 'shop' });
    const next: Step[] = [
      { type: 'commit-transaction', by: 'shop' },
      { type: 'begin-transaction', by: 'shop' },
    ];
    expect(fates(experiment, 5000, ...next)).toEqual([...Array(3).fill('read'), ...Array(7).fill('aborted')]);
    expect(madePlain(experiment, 'shop').steps).toEqual(small().steps);
  });

  test('a stream that is added later is inside a transaction too', () => {
    const experiment = withSteadyStream(madeTransactional(preset('empty'), 'app'), 'app', 'events');
    expect(runExperiment(experiment).sends[0]?.result).toBe('acked');
  });

  test('a new consumer doesn’t read Kafka’s own topics', () => {
    expect(added(withOwnTopic(small(), OFFSETS_TOPIC), 'consumer').consumers.at(-1)?.topic).toBe('orders');
  });
});

test('voters, coordinators and transactions come back from a link, the editor, undo, a fork and storage', async () => {
  const plain = preset('three-racks');
  const placed = [OFFSETS_TOPIC, TRANSACTIONS_TOPIC].reduce(withOwnTopic, plain);
  const store = memoryStore();
  const { sandbox, shelf, branch } = await openPage(store);
  await sandbox.edit(madeTransactional(withNewVoter(withQuorum(placed, 'dedicated'), 'combined'), 'shop'));
  await sandbox.act({ type: 'kill', brokers: [11] }, { type: 'send-offsets', by: 'shop', of: 'billing' });
  const built = branch().experiment;
  expect([voters(built), built.actions.length]).toEqual(['11a,12b,13c,1', 2]);

  await sandbox.edit(withoutQuorum(built));
  await sandbox.undo();
  await sandbox.change(withBranch(sandbox.$workspace.get(), branch().experiment));
  shelf.save();
  const copies = {
    stored: (await openPage(store)).branch().experiment,
    linked: decodeLink(encodeLink({ experiment: built, atMs: 0 }))?.experiment,
    rewritten: parseExperiment(rewriteText(writeExperiment(plain), built)),
  };
  for (const [way, copy] of Object.entries(copies)) expect(copy && isSame(copy, built), way).toBe(true);
  expect(rewriteText(writeExperiment(built), plain)).not.toContain('controllers');
});

test.each(['quorum', 'transactions'])('the preset %s is the experiment that was recorded', (name) => {
  expect(preset(name)).toEqual(loadExperiment(`test/kafka/cases/preset-${name}.yaml`));
});
