import { queryValue, readExperiment, Timeline } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

const MANUAL = { 'enable.auto.commit': false };
const NEW_PROTOCOL = { 'group.protocol': 'consumer' };

function group(settings: object, steps: object[], own: Record<string, object> = {}) {
  const member = { topic: 't', 'group.id': 'g', 'auto.offset.reset': 'earliest', ...settings };
  return readExperiment({
    format: 1,
    brokers: 1,
    topics: { t: { partitions: 2 }, u: {} },
    producers: { p: {} },
    consumers: Object.fromEntries(['a', 'b', 'c'].map((name) => [name, { ...member, ...own[name] }])),
    steps,
  });
}

const run = (...parts: Parameters<typeof group>) => new Timeline(group(...parts));
const send = (count: number, partition = 0) => ({ send: { by: 'p', to: 't', partition, count, flush: true } });
const slowly = (every: string) => ({ consume: { by: 'a', every } });
const factsOf = ({ facts }: Timeline, type: string) => facts.filter((fact) => fact.type === type);

describe('slow work', () => {
  it('costs a consumer its place under the defaults, so that it never gets past its first batch', () => {
    const { result } = run({}, [send(2), slowly('10m'), { wait: '55m' }]);
    expect(queryValue(result, 'consumers.a.read.offset')).toEqual([0, 1, 0, 1, 0, 1]);
    expect(result.committed).toEqual({});
  });

  it('is noticed only at a heartbeat or a commit under the consumer protocol', () => {
    const settings = { ...NEW_PROTOCOL, ...MANUAL, 'max.poll.interval.ms': 2000 };
    const stalled = (time: string, ...more: object[]) =>
      run(settings, [
        send(1),
        { poll: { by: 'a', max: 1 } },
        { stall: { by: 'a', for: time } },
        ...more,
        { wait: '7s' },
      ]);
    expect(factsOf(stalled('4s'), 'poll-overdue')).toEqual([]);
    expect(factsOf(stalled('6s'), 'poll-overdue')).toHaveLength(1);
    const committing = stalled('4s', { commit: 'a' });
    expect(committing.facts.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['poll-overdue', 'offset-committed']),
    );
    expect(committing.result.consumers.a.error).toBeNull();
  });

  it('counts the records of all partitions that one poll returned', () => {
    const overdue = (records: number) =>
      factsOf(
        run({ 'max.poll.interval.ms': 7000, 'max.poll.records': records }, [
          send(2),
          send(2, 1),
          slowly('2s'),
          { wait: '8s' },
        ]),
        'poll-overdue',
      );
    expect([overdue(4).length, overdue(3).length]).toEqual([1, 0]);
  });

  it('holds back the automatic commit and the rebalance until the next poll', () => {
    const { result } = run({}, [
      send(4),
      slowly('5s'),
      { wait: '1s' },
      { consume: 'b' },
      { wait: '18s' },
      { mark: 'busy' },
      { wait: '3s' },
    ]);
    expect(result.marks.busy).toMatchObject({ consumers: { a: { assigned: [0, 1] }, b: { assigned: [] } } });
    expect(result.marks.busy.committed).toEqual({});
    expect(result).toMatchObject({ committed: { g: { 't-0': 4 } }, consumers: { b: { assigned: [1] } } });
  });

  it('skips nothing when the application closes in the middle of a batch', () => {
    const { result } = run({}, [send(4), slowly('5s'), { wait: '7s' }, { close: 'a' }, { poll: 'b' }]);
    expect(queryValue(result, 'consumers.*.read.flat.offset')).toEqual([0, 1, 2, 3]);
  });
});

describe('a rebalance', () => {
  const steps = [
    { poll: 'a' },
    { poll: 'b' },
    { crash: 'b' },
    { consume: 'c' },
    { wait: '9s' },
    { mark: 'over' },
    { wait: '12s' },
  ];

  it('drops a dead member after max.poll.interval.ms, though its session goes on', () => {
    const timeline = run({ 'max.poll.interval.ms': 8000 }, steps);
    expect(factsOf(timeline, 'consumer-left')).toMatchObject([{ consumer: 'b', reason: 'rebalance-timeout' }]);
    expect(timeline.result.marks.over.consumers.c.assigned).toEqual([1]);
  });

  it('deals a dead static member its partition, and drops it when it does not come for it', () => {
    const { result } = run({ 'max.poll.interval.ms': 8000 }, steps, { b: { 'group.instance.id': 'pod' } });
    expect(queryValue(result, 'marks.over.consumers.*.assigned')).toEqual([[1], [], []]);
    expect(queryValue(result, 'consumers.*.assigned')).toEqual([[0], [], [1]]);
  });

  it('is given up by a first poll after a minute', () => {
    const { result } = run({}, [{ poll: 'a' }, { stall: { by: 'a', for: '4m' } }, { mark: 'from' }, { poll: 'b' }]);
    expect(result.atMs - result.marks.from.atMs).toBe(60_000);
    expect(result.consumers.b.assigned).toEqual([]);
  });
});

describe('the consumer protocol', () => {
  it('hands out a new partition without stopping the old ones', () => {
    const timeline = run(NEW_PROTOCOL, [{ poll: 'a' }, { 'add-partitions': { topic: 't', total: 3 } }, { wait: '6s' }]);
    expect(timeline.result.consumers.a.assigned).toEqual([0, 1, 2]);
    expect(factsOf(timeline, 'partitions-revoked')).toEqual([]);
  });

  it('moves a partition only when its owner has polled and let go', () => {
    const steps = [
      { poll: 'a' },
      { stall: { by: 'a', for: '30s' } },
      { poll: 'b' },
      { wait: '25s' },
      { mark: 'stalled' },
      { wait: '10s' },
    ];
    const { result } = run({ ...NEW_PROTOCOL, ...MANUAL }, steps);
    expect(queryValue(result, 'marks.stalled.consumers.*.assigned')).toEqual([[0, 1], [], []]);
    expect(queryValue(result, 'consumers.*.assigned')).toEqual([[0], [1], []]);
  });
});

it.each([
  ['classic-protocol-only', { ...NEW_PROTOCOL, 'session.timeout.ms': 10_000 }, [], {}],
  ['group-needs-one-topic-and-assignor', {}, [], { b: NEW_PROTOCOL }],
  ['group-needs-one-topic-and-assignor', NEW_PROTOCOL, [], { b: { topic: 'u' } }],
  ['partition-needs-offset', {}, [{ commit: { by: 'a', partition: 1 } }], {}],
])('refuses a file for %s', (conflict, settings, steps, own) => {
  const problems = expect.arrayContaining([expect.objectContaining({ conflict })]);
  expect(() => group(settings, steps, own)).toThrow(expect.objectContaining({ problems }));
});

it("lets an idle owner's next automatic commit undo an offset that another member chose", () => {
  const chosen = [{ commit: { by: 'b', offset: 1 } }, { mark: 'chosen' }, { wait: '6s' }];
  const { result } = run({}, [send(3), { poll: 'a' }, { poll: 'b' }, { wait: '6s' }, ...chosen]);
  expect([result.marks.chosen.committed.g['t-0'], result.committed.g['t-0']]).toEqual([1, 3]);
});
