import { parseExperiment, Timeline } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { tellingWrite, writesAt } from '../../src/widgets/isr/writes.ts';

function tellingAt(fault: string, atMs: number) {
  const timeline = new Timeline(
    parseExperiment(`
format: 1
brokers: 3
topics: { orders: { replicas: [[1, 2, 3]], min.insync.replicas: 3 } }
producers: { app: { acks: all, request.timeout.ms: 30000, delivery.timeout.ms: 31000 } }
steps:
  - send: { by: app, to: orders, value: "r{n}", count: 30, every: 1s }
  - wait: 70s
actions: [${fault}]
`),
  );
  return tellingWrite(writesAt(timeline.viewAt(atMs), timeline.facts, atMs));
}

const STOP = '{ at: 1500ms, stop: 3 }';

test('a stall is told by its oldest write, not by the one sent half a second ago', () => {
  expect(tellingAt('{ at: 1500ms, cut: [1, 3] }', 29_500)).toMatchObject({ state: 'waiting', ms: 27_500 });
});

test('a refusal shows while the producer retries, and as a failure when it gives up', () => {
  expect(tellingAt(STOP, 10_000)).toMatchObject({ state: 'refused', error: 'NotEnoughReplicasException' });
  expect(tellingAt(STOP, 70_000)).toMatchObject({ state: 'failed' });
});

test('a refusal is forgotten once the writes go through', () => {
  expect(tellingAt(`${STOP}, { at: 5s, start: 3 }`, 28_500)).toMatchObject({ state: 'answered', sentAtMs: 28_000 });
});
