import { type BrokerFault, onlyTopic, runExperiment, type Step } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';
import { loadVariant } from '../../src/disk/course-files.ts';
import { crashesIn, RUN_KINDS, rowsOf } from '../../src/widgets/acks-matrix/matrix.ts';

const load = (kind: string, variant: string) => loadVariant(`content/experiments/acks-matrix-${kind}.yaml`, variant);
const columns = ['none', 'one', 'two'].map((name) => ({ outage: load('outage', name), loss: load('loss', name) }));
const rows = rowsOf(columns);

const ORDERS = [
  [1, 2, 3],
  [1, 3, 2],
  [2, 1, 3],
  [2, 3, 1],
  [3, 1, 2],
  [3, 2, 1],
];

/** All three brokers go down in one order and come back in another, and `crashed` of them lose their page cache. */
function outages(crashed: number[]): Step[][] {
  const inTurn = (order: number[], how: (id: number) => BrokerFault, ms: number) =>
    order.flatMap((id): Step[] => [
      { type: how(id), brokers: [id] },
      { type: 'wait', ms },
    ]);
  return ORDERS.flatMap((down) =>
    ORDERS.map((up) => [
      ...inTurn(down, (id) => (crashed.includes(id) ? 'power-off' : 'stop'), 6000),
      ...inTurn(up, () => 'start', 4000),
    ]),
  );
}

describe('the acks matrix', () => {
  it('follows the rule that the chapter states', () => {
    expect(rows.map(({ minimum }) => minimum)).toEqual([1, 2, 3]);
    for (const { minimum, verdicts } of rows) {
      expect(verdicts).toEqual(
        [0, 1, 2].map((crashes) => ({ canWrite: crashes <= 3 - minimum, canRead: true, canLose: crashes >= minimum })),
      );
    }
  });

  it('plays for one topic what was recorded for all three', () => {
    for (const whole of columns.flatMap((column) => RUN_KINDS.map((kind) => column[kind]))) {
      const { partitions, ledger } = runExperiment(whole);
      for (const { topic } of rows) {
        const alone = runExperiment(onlyTopic(whole, topic));
        const fates = (entries: typeof ledger) => entries.filter((one) => one.topic === topic).map((one) => one.fates);
        expect(alone.partitions).toEqual({ [`${topic}-0`]: partitions[`${topic}-0`] });
        expect(fates(alone.ledger)).toEqual(fates(ledger));
      }
    }
  });

  it('shows the worst case: no other order of the same crashes loses more', () => {
    const victims = [[[]], [[1], [2], [3]], ORDERS.filter(([a = 0, b = 0]) => a < b).map((ids) => ids.slice(0, 2))];
    for (const [index, { loss }] of columns.entries()) {
      const writes: Step[] = [...loss.steps.filter(({ type }) => type === 'send'), { type: 'wait', ms: 2000 }];
      const losing = (victims[crashesIn(loss)] ?? [])
        .flatMap(outages)
        .flatMap((faults) => runExperiment({ ...loss, steps: [...writes, ...faults] }).ledger)
        .filter(({ fates }) => fates.includes('lost'));
      const shown = rows.filter(({ verdicts }) => verdicts[index]?.canLose);
      expect(new Set(losing.map(({ topic }) => topic))).toEqual(new Set(shown.map(({ topic }) => topic)));
    }
  });
});
