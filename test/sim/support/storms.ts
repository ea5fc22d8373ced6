import fc from 'fast-check';

/** Experiment files, as data, that throw every kind of fault at a random cluster and then heal it. */

const oneOf = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const all = (fields) => fc.record(fields, { noNullPrototype: true });
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const upTo = (max) => fc.integer({ min: 1, max });
const milliseconds = (arbitrary) => arbitrary.map((ms) => `${ms}ms`);

const LATEST_ACTION_MS = 40_000;

/** Within a round trip, within a fetch wait, around a session timeout, and past a lag time. */
const pause = milliseconds(
  weighted([3, upTo(40)], [2, upTo(2000)], [3, fc.integer({ min: 7000, max: 13_000 })], [1, oneOf(46_000)]),
);

const brokerConfig = some({
  'replica.lag.time.max.ms': oneOf(1000, 4000, 10_000),
  'replica.fetch.wait.max.ms': oneOf(300, 1000),
  'replica.fetch.backoff.ms': oneOf(0, 100),
  'broker.session.timeout.ms': oneOf(3000, 6000),
  'leader.imbalance.check.interval.seconds': oneOf(5, 20),
  'auto.leader.rebalance.enable': fc.boolean(),
  'log.retention.check.interval.ms': oneOf(3000),
  'group.initial.rebalance.delay.ms': oneOf(3000),
});

const housekeeping = weighted(
  [6, oneOf({})],
  [1, oneOf({ 'segment.ms': 500, 'retention.ms': 15_000 })],
  [1, oneOf({ 'segment.ms': 500, 'retention.bytes': 200 })],
  [1, oneOf({ 'segment.ms': 500, 'cleanup.policy': 'compact', 'delete.retention.ms': 5000 })],
  [1, oneOf({ 'flush.messages': 2, 'max.message.bytes': 400 })],
);

const topic = (ids) =>
  fc
    .tuple(
      all({
        replicas: fc.array(fc.shuffledSubarray(ids, { minLength: Math.min(2, ids.length) }), {
          minLength: 1,
          maxLength: 3,
        }),
        'min.insync.replicas': oneOf(1, 2, 2, 3),
        'unclean.leader.election.enable': oneOf(false, false, false, true),
      }),
      housekeeping,
    )
    .map(([placement, settings]) => ({ ...placement, ...settings }));

const producer = (delivery) =>
  fc
    .tuple(
      delivery,
      oneOf({}, { 'request.timeout.ms': 1000, 'delivery.timeout.ms': 20_000 }, { 'request.timeout.ms': 4000 }),
      some({
        'linger.ms': oneOf(0, 50),
        'batch.size': oneOf(0, 100),
        'max.in.flight.requests.per.connection': oneOf(1, 2),
        'metadata.max.age.ms': oneOf(5000),
      }),
    )
    .map((parts) => Object.assign({}, ...parts));

const consumers = fc
  .tuple(
    oneOf('range', 'roundrobin', 'cooperative-sticky'),
    oneOf('earliest', 'earliest', 'latest', 'none'),
    fc.boolean(),
  )
  .map(([strategy, reset, commits]) => {
    const member = {
      topic: 't',
      'group.id': 'g',
      'partition.assignment.strategy': strategy,
      'auto.offset.reset': reset,
      'enable.auto.commit': commits,
      'session.timeout.ms': 10_000,
      'metadata.max.age.ms': 20_000,
    };
    return { a: member, b: member, c: member, witness: { topic: 't', 'auto.offset.reset': 'earliest' } };
  });

const send = fc
  .tuple(
    all({ by: oneOf('safe', 'safe', 'loose'), to: oneOf('t'), key: oneOf('k{n}', 'k', null), count: upTo(5) }),
    weighted(
      [6, oneOf({ value: 'v{n}' })],
      [1, oneOf({ value: null })],
      [1, oneOf({ value: 'v{n}', size: 150 })],
      [1, oneOf({ value: 'v{n}', age: '10s' })],
    ),
    oneOf({}, {}, { every: '3ms' }, { every: '11ms' }, { every: '2s' }, { flush: true }),
  )
  .map((parts) => ({ send: Object.assign({}, ...parts) }));

const member = oneOf('a', 'b', 'c');
const consumerStep = weighted(
  [3, all({ consume: all({ by: member, every: oneOf('0ms', '700ms') }) })],
  [1, all({ poll: all({ by: member, max: upTo(4) }) })],
  [1, all({ seek: all({ by: member, to: oneOf('earliest', 'latest', 1, 50) }) })],
  [3, fc.tuple(oneOf('commit', 'pause', 'close', 'crash'), member).map(([type, by]) => ({ [type]: by }))],
);

const adminStep = fc.oneof(
  all({ elect: all({ topic: oneOf('t'), type: oneOf('preferred', 'preferred', 'unclean') }) }),
  all({ alter: all({ topic: oneOf('t'), 'min.insync.replicas': upTo(3) }) }),
  oneOf({ 'add-partitions': { topic: 't', total: 4 } }),
);

function fault(ids) {
  const broker = oneOf(...ids);
  const kinds = oneOf('stop', 'kill', 'power-off', 'wipe', 'isolate', 'start', 'start', 'start', 'heal');
  const onBroker = fc.tuple(kinds, broker).map(([type, id]) => ({ [type]: id }));
  const dropped = all({ 'drop-response': oneOf('safe', 'loose') });
  if (ids.length === 1) return weighted([5, onBroker], [1, dropped]);
  const link = fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 });
  return weighted(
    [10, onBroker],
    [3, all({ cut: link })],
    [1, all({ slow: all({ link, delay: oneOf('40ms', '600ms', '3s') }) })],
    [1, all({ heal: fc.oneof(link, oneOf('all')) })],
    [1, oneOf({ start: ids })],
    [2, dropped],
  );
}

/** An operator's repair: everything reconnected and started, and a forced election where nobody may lead. */
function repair(ids, partitionCount) {
  const elections = Array.from({ length: partitionCount }, (_, partition) => ({
    elect: { topic: 't', partition, type: 'unclean' },
  }));
  return [
    { wait: `${LATEST_ACTION_MS + 1000}ms` },
    { heal: 'all' },
    { start: ids },
    { wait: '20s' },
    ...elections,
    { wait: '125s' },
    { poll: 'witness' },
  ];
}

/** A topic can grow to four partitions only once. */
function assemble(ids, { steps, actions, ...file }) {
  const growth = [...steps, ...actions].find((step) => step['add-partitions']);
  const allowed = (step, index, list) => !step['add-partitions'] || (step === growth && list.indexOf(step) === index);
  const kept = steps.filter(allowed);
  const partitionCount = kept.includes(growth) ? 4 : file.topics.t.replicas.length;
  return {
    format: 1,
    brokers: ids.length,
    ...file,
    steps: [...kept, ...repair(ids, partitionCount)],
    actions: actions.filter((action) => !action['add-partitions']),
    settle: '1s',
  };
}

export const storms = oneOf(3, 3, 3, 2, 4, 5, 1).chain((count) => {
  const ids = Array.from({ length: count }, (_, index) => index + 1);
  const step = weighted([6, send], [8, fault(ids)], [3, consumerStep], [1, adminStep]);
  const at = milliseconds(fc.oneof(upTo(60), upTo(LATEST_ACTION_MS)));
  return all({
    seed: upTo(1000),
    config: brokerConfig,
    topics: all({ t: topic(ids) }),
    producers: all({
      safe: producer(oneOf({}, {}, { retries: 2 })),
      loose: producer(oneOf({ acks: 0 }, { acks: 1 }, { acks: 1, retries: 0 }, { 'enable.idempotence': false })),
    }),
    consumers,
    steps: fc.array(weighted([3, step], [2, all({ wait: pause })]), { maxLength: 40, size: 'max' }),
    actions: fc.array(
      fc.tuple(at, step).map(([at, step]) => ({ at, ...step })),
      { maxLength: 8, size: 'max' },
    ),
  }).map((file) => assemble(ids, file));
});
