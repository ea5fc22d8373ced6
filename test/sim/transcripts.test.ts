import { parseExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { createWorld } from '../../src/sim/engine/cluster.ts';
import { runUntil } from '../../src/sim/engine/steps/script.ts';

const SHOWN = ['leaderEpoch', 'offset', 'isr', 'stoppedCleanly', 'socketId', 'owned', 'assignments', 'partitions'];

function detailsOf(message): string[] {
  const { image, result, answers, offsets } = message;
  const state = image?.partitions.get('t-0');
  return [
    ...SHOWN.filter((key) => message[key] != null).map((key) => `${key}=${JSON.stringify(message[key])}`),
    state && `leader=${state.leader} isr=[${state.isr}]`,
    result && (result.batches ? `batches=${result.batches.length} watermark=${result.highWatermark}` : result.kind),
    answers?.map(({ error, offset }) => error ?? `offset=${offset}`).join(' '),
    offsets && [...offsets].map(([partition, { offset }]) => `${partition}@${offset}`).join(' '),
  ].filter(Boolean);
}

/** What the nodes say to each other from the mark `from` on, less the messages whose type matches `omitted`. */
function transcript(file: string, omitted: RegExp): string {
  const world = createWorld(parseExperiment(`format: 1\n${file}`), {}, 'facts');
  const lines: string[] = [];
  const onSent = (_, message, from, to) => {
    if (!world.journal.marks.has('from') || omitted.test(message.type)) return;
    lines.push([world.nowMs, `${from.name} > ${to.name}:`, message.type, ...detailsOf(message)].join(' '));
  };
  Object.assign(world, { rules: { ...world.rules, onSent } });
  runUntil(world, Number.POSITIVE_INFINITY);
  return `\n${lines.join('\n')}\n`;
}

test('a failover: the controller misses heartbeats, the follower takes over, and the old leader catches up', () => {
  const file = `
brokers: 2
topics: { t: { replicas: [[1, 2]] } }
producers: { app: {} }
steps:
  - mark: from
  - kill: 1
  - wait: 12s
  - send: { by: app, to: t, value: a, flush: true }
  - start: 1
  - wait: 1s`;
  expect(transcript(file, /heartbeat/)).toMatchInlineSnapshot(`
    "
    0 broker:1 > producer:app: connection-closed socketId=0
    0 broker:1 > broker:2: fetch-response not-leader
    1007 broker:2 > broker:1: fetch leaderEpoch=0 offset=0
    8539 controller > broker:2: metadata-update leader=2 isr=[2]
    12017 producer:app > broker:1: connect
    12017 broker:1 > producer:app: connect-response
    12031 producer:app > controller: metadata-request
    12031 controller > producer:app: metadata-response leader=2 isr=[2]
    12031 producer:app > broker:2: produce socketId=0
    12038 broker:2 > producer:app: produce-response socketId=0 offset=0
    12086 producer:app > broker:1: connect
    12086 broker:1 > producer:app: connect-response
    12150 producer:app > controller: metadata-request
    12150 controller > producer:app: metadata-response leader=2 isr=[2]
    13545 broker:1 > controller: register stoppedCleanly=false
    13545 controller > broker:2: metadata-update leader=2 isr=[2]
    13545 controller > broker:1: register-response leader=2 isr=[2]
    13545 broker:1 > broker:2: fetch leaderEpoch=1 offset=0
    13552 broker:2 > broker:1: fetch-response batches=1 watermark=1
    13559 broker:1 > broker:2: fetch leaderEpoch=1 offset=1
    13745 broker:1 > controller: unfence
    13745 controller > broker:1: metadata-update leader=2 isr=[2]
    13745 controller > broker:2: metadata-update leader=2 isr=[2]
    14066 broker:2 > controller: alter-isr isr=[2,1]
    14073 controller > broker:1: metadata-update leader=2 isr=[1,2]
    14073 controller > broker:2: metadata-update leader=2 isr=[1,2]
    "
  `);
});

test('a rebalance: the first member hears of the second by its heartbeat, commits, rejoins and assigns', () => {
  const file = `
brokers: 1
topics: { t: { partitions: 2 } }
producers: { app: {} }
consumers:
  a: { topic: t, group.id: g, auto.offset.reset: earliest }
  b: { topic: t, group.id: g, auto.offset.reset: earliest }
steps:
  - send: { by: app, to: t, partition: 1, value: x, flush: true }
  - poll: { by: a, max: 1 }
  - mark: from
  - consume: b
  - wait: 4s
  - close: a`;
  expect(transcript(file, /^(consumer-fetch|metadata|broker)/)).toMatchInlineSnapshot(`
    "
    245 consumer:b > coordinator: join-group owned=[]
    3217 consumer:a > coordinator: group-heartbeat
    3217 coordinator > consumer:a: rebalance-in-progress
    3217 consumer:a > coordinator: offset-commit t-0@0 t-1@1
    3217 coordinator > consumer:a: offset-commit-response t-0@0 t-1@1
    3217 consumer:a > coordinator: join-group owned=[]
    3217 coordinator > consumer:a: join-response owned=[[],[]]
    3217 coordinator > consumer:b: join-response
    3217 consumer:a > coordinator: sync-group assignments=[[0],[1]]
    3217 coordinator > consumer:a: sync-response partitions=[0]
    3217 coordinator > consumer:b: sync-response partitions=[1]
    3217 consumer:a > coordinator: describe-group
    3217 consumer:b > coordinator: describe-group
    3217 coordinator > consumer:a: describe-group-response
    3217 coordinator > consumer:b: describe-group-response
    4245 consumer:a > coordinator: leave-group
    "
  `);
});
