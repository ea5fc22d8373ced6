import * as sim from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { acksAllKeepsItsPromise, replicasAgree } from './invariants/index.ts';
import { observe } from './support/observe.ts';
import { fileOf, story } from './support/story.ts';

const RETENTION = { config: 'log.retention.check.interval.ms: 1000', topic: 'retention.ms: 20000' };

test('the pieces of a batch that was too large keep their sequence numbers, so the next batch stays behind them', () => {
  const run = story(
    { topic: 'max.message.bytes: 400', app: 'linger.ms: 0' },
    'send a, flush: true; send "b{n}", count: 3, size: 150; wait: 1ms; send c; wait: 5s',
  );
  expect(run.factsOf('append-refused')[1]).toMatchObject({ records: [4], error: 'OutOfOrderSequenceException' });
  expect(run.log(1)).toEqual(['a', 'b0', 'b1', 'b2', 'c']);
});

test("a follower that fell behind the log's start blames the leader's deletion", () => {
  const run = story(RETENTION, 'send a, flush: true; stop: 3; send b, flush: true; wait: 25s; start: 3; wait: 2s');
  expect(run.factsOf('truncated')).toMatchObject([{ broker: 3, reason: 'behind-log-start' }]);
  expect(run.why('truncated')).toEqual(['segment-deleted']);
});

test("a deposed leader keeps its own record below the new leader's log start, where nobody can read it", () => {
  const setup = { ...RETENTION, app: 'acks: 1, metadata.max.age.ms: 1000' };
  const steps = 'isolate: 1; send old; wait: 12s; send new; wait: 25s; heal: all; wait: 1500ms';
  const run = observe(sim, parse(fileOf(setup, steps)));
  const returned = run.views.at(-1).partitions[0].replicas[0];
  expect(run.facts.filter(({ type }) => type === 'truncated')).toEqual([]);
  expect(returned).toMatchObject({ logStartOffset: 1, highWatermark: 1 });
  expect([...replicasAgree(run)]).toEqual([]);
});

test("an empty follower whose log starts within the leader's batch starts again where that batch does", () => {
  const run = story(
    { ...RETENTION, replicas: '[[1, 2]]' },
    `send a, flush: true; wait: 25s; stop: 2; wipe: 1; start: 1; elect: { topic: t, type: unclean }; wait: 1s
     send "b{n}", count: 3; wait: 2s; start: 2; wait: 2s`,
  );
  expect(run.log(2)).toEqual(['b0', 'b1', 'b2']);
  expect(run.get('partitions.t-0.replicas.2')).toMatchObject({ logStartOffset: 0, segments: [0] });
});

test('a run too large to keep its facts gives the same ones when they are read', () => {
  const { timeline } = story({}, 'send "v{n}", count: 5001; mark: sent; kill: 1; wait: 15s; poll: reader');
  const { facts, marks, health } = sim.runExperiment(timeline.experiment);
  expect(JSON.stringify([facts, marks, health])).toBe(
    JSON.stringify([timeline.facts, timeline.result.marks, timeline.result.health]),
  );
});

test('a replica that was dropped into the ELR and added again is elected with an empty log', () => {
  const steps = `reassign: { topic: t, partition: 1, replicas: [1] }; wait: 1s; isolate: 1; send a, partition: 1, flush: true
    reassign: { topic: t, partition: 1, replicas: [2, 1] }; wait: 15s`;
  const run = observe(sim, parse(fileOf({ replicas: '[[1, 2], [1, 2]]', topic: 'min.insync.replicas: 2' }, steps)));
  expect(run.timeline.result.ledger).toMatchObject([{ result: 'acked', fate: 'lost' }]);
  expect([...acksAllKeepsItsPromise(run)]).toEqual([]);
});

test('marks share what has not changed between them, and nothing else', () => {
  const { timeline } = story({ replicas: '[[1], [2]]' }, 'mark: a; send one, partition: 1, flush: true; mark: b');
  const { a, b } = timeline.result.marks;
  expect(b.partitions['t-0']).toBe(a.partitions['t-0']);
  expect(a.partitions['t-1'].records).toEqual([]);
  expect(b).toEqual(timeline.snapshotAt(timeline.endMs));
});
