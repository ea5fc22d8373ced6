import {
  changesOf,
  checkClaims,
  checkSetup,
  finish,
  importCluster,
  importedExperiment,
  readExperiment,
  runExperiment,
} from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { verdictOf } from '../../src/cli/check/verdict.ts';

const SCOPE = { faults: 1, harms: ['outage'] };

function searched(offsets: object, consumers = {}) {
  const topics = { t: { 'replication.factor': 3 }, __consumer_offsets: offsets };
  const experiment = readExperiment({ format: 1, brokers: 3, topics, consumers });
  return finish(checkSetup({ experiment }, SCOPE)).searches[0];
}

test('only the groups of a weak partition are reported, each with a run that shows it', () => {
  const consumers = { a: { topic: 't', 'group.id': 'billing' }, b: { topic: 't', 'group.id': 'mail' } };
  const { findings } = searched({ replicas: [[1], [1, 2], [3]] }, consumers).report;
  expect(findings).toMatchObject([
    { producer: 'mail', partition: 2, faults: [{ broker: 3 }], reasons: ['no-leader'], robust: true },
  ]);
  const [{ experiment }] = findings;
  expect(checkClaims(runExperiment(experiment), experiment.expect)).toMatchObject([{ holds: true }]);
});

test('two copies under a minimum of two get a third, and keep their minimum', () => {
  const { report, fix } = searched({ replicas: [[1, 2]], 'min.insync.replicas': 2 });
  expect(report.findings).toMatchObject([{ reasons: ['below-minimum'] }]);
  expect(changesOf(fix.fix)).toEqual({ '__consumer_offsets/replicas': '1:2:3' });
  expect(fix.fix.report).toMatchObject({ status: 'complete', findings: [] });
});

function checkedBrokers(factor: number) {
  const text = (id) => `node.id=${id}\ndefault.replication.factor=3\noffsets.topic.replication.factor=${factor}\n`;
  const cluster = importCluster([1, 2, 3].map((id) => ({ name: `server-${id}.properties`, text: text(id) })));
  return { cluster, check: finish(checkSetup({ cluster }, SCOPE, { fix: false })) };
}

test("the brokers' files size the offsets topic", () => {
  expect([1, 3].map((factor) => checkedBrokers(factor).check.result)).toEqual(['found', 'nothing-found']);
});

test('an entry for the gap consumer-offsets accepts such a finding', () => {
  const { cluster, check } = checkedBrokers(1);
  const entry = { gap: 'consumer-offsets', reason: 'known', file: 'accepted.yaml', line: 3 };
  expect(verdictOf([check], check.searches, cluster, [entry])).toMatchObject({ result: 'accepted', unused: [] });
});

test('the transaction log is searched for a transactional producer, and only for one', () => {
  const checked = (producer: string, minimum: number) => {
    const text = (id) => `node.id=${id}\ndefault.replication.factor=3\ntransaction.state.log.min.isr=${minimum}\n`;
    const files = [1, 2, 3].map((id) => ({ name: `server-${id}.properties`, text: text(id) }));
    const cluster = importCluster([...files, { name: 'producer.properties', text: producer }], { kafka: [4, 4] });
    return finish(checkSetup({ cluster }, SCOPE));
  };
  expect(checked('acks=all', 3).result).toBe('nothing-found');
  expect(checked('transactional.id=pay', 2)).toMatchObject({ result: 'nothing-found', subjects: 2 });
  const { report, fix } = checked('transactional.id=pay', 3).searches[1];
  expect(report.findings).toMatchObject([{ isOfTransactions: true, reasons: ['below-minimum'], robust: true }]);
  const [{ experiment }] = report.findings;
  expect(checkClaims(runExperiment(experiment), experiment.expect)).toMatchObject([{ holds: true }]);
  expect(changesOf(fix.fix)).toEqual({ '__transaction_state/min.insync.replicas': 2 });
});

test("a listing with Kafka's own topics is drawn as an experiment that runs", () => {
  const text = ['orders', '__consumer_offsets', '__transaction_state']
    .map((name) => `Topic: ${name}\tPartition: 0\tLeader: 1\tReplicas: 1,2\tIsr: 1,2\tElr: \tLastKnownElr: `)
    .join('\n');
  const experiment = importedExperiment(importCluster([{ name: 'describe.txt', text }]));
  expect(experiment.topics.map(({ name }) => name).sort()).toEqual(['__consumer_offsets', 'orders']);
  expect(runExperiment(experiment).sends.every(({ result }) => result === 'acked')).toBe(true);
});
