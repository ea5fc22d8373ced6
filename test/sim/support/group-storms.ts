import fc from 'fast-check';

/** Experiment files, as data, in which the members of one group work slowly, stall, crash and take each other's ids. */

const oneOf = fc.constantFrom;
const NAMES = ['a', 'b', 'c'];
const by = oneOf(...NAMES);
const plain = (fields, more = {}) => fc.record(fields, { noNullPrototype: true, ...more });
const step = (type, fields) => plain({ [type]: plain(fields) });

const protocol = oneOf(
  { 'group.protocol': 'consumer' },
  ...['range', 'roundrobin', 'cooperative-sticky'].map((strategy) => ({
    'partition.assignment.strategy': strategy,
    'session.timeout.ms': 10_000,
  })),
);

// An interval below the heartbeat's would keep even an idle group rebalancing.
const pollLoop = plain(
  { 'max.poll.interval.ms': oneOf(4000, 6000), 'max.poll.records': oneOf(1, 4), 'enable.auto.commit': oneOf(false) },
  { requiredKeys: [] },
);

const instanceIds = oneOf([], [], NAMES, ['z', 'z'], ['z']);

const steps = fc.array(
  fc.oneof(
    step('consume', { by, every: oneOf('0ms', '700ms', '700ms') }),
    step('poll', { by, max: oneOf(2) }),
    step('seek', { by, to: oneOf('earliest') }),
    step('stall', { by, for: oneOf('1s', '8s', '20s') }),
    fc.oneof(step('commit', { by }), step('commit', { by, offset: oneOf(0, 2) })),
    oneOf('pause', 'close', 'crash').chain((type) => step(type, { by })),
    oneOf({ send: { by: 'safe', to: 't', key: 'k{n}', count: 9 } }),
    plain({ wait: oneOf('130ms', '900ms', '3100ms', '11s') }),
    plain({ wait: oneOf('2s', '6s') }),
  ),
  { maxLength: 22, size: 'max' },
);

const actions = oneOf(
  [],
  [{ at: '7s', 'add-partitions': { topic: 't', total: 4 } }],
  [
    { at: '5s', kill: 1 },
    { at: '25s', start: 1 },
  ],
);

/** Slow work can keep a group rebalancing for ever, so it ends before the group is judged. */
const CALM = [...NAMES.map((name) => ({ pause: name })), { wait: '140s' }, { poll: 'witness' }];

export const groupStorms = plain({ protocol, pollLoop, instanceIds, steps, actions }).map((drawn) => {
  const reader = { topic: 't', 'auto.offset.reset': 'earliest' };
  const member = { ...reader, 'group.id': 'g', 'metadata.max.age.ms': 20_000, ...drawn.protocol, ...drawn.pollLoop };
  const members = NAMES.map((name, place) => {
    const id = drawn.instanceIds[place];
    return [name, id ? { ...member, 'group.instance.id': id } : member];
  });
  return {
    format: 1,
    brokers: 2,
    topics: { t: { partitions: 3, 'replication.factor': 2 } },
    producers: { safe: {} },
    consumers: { ...Object.fromEntries(members), witness: reader },
    steps: [...drawn.steps, ...CALM],
    actions: drawn.actions,
  };
});
