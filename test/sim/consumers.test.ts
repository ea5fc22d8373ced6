import {
  lagHistory,
  parseExperiment,
  queryValue,
  readExperiment,
  runExperiment,
  Timeline,
  writeExperiment,
} from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

const MANUAL = { 'auto.offset.reset': 'earliest', 'enable.auto.commit': false };
const COOPERATIVE = { 'partition.assignment.strategy': 'cooperative-sticky' };

function group(settings: object, steps: object[], partitions = 1) {
  const member = {
    topic: 't',
    'group.id': 'g',
    'session.timeout.ms': 10_000,
    'heartbeat.interval.ms': 1000,
    ...settings,
  };
  const consumers = { a: member, b: member, c: member };
  return readExperiment({
    format: 1,
    brokers: 1,
    topics: { t: { partitions } },
    producers: { p: {} },
    consumers,
    steps,
  });
}

const send = (count: number, more = {}) => ({
  send: { by: 'p', to: 't', partition: 0, value: 'v{n}', count, ...more },
});
const hold = (max: number) => ({ poll: { by: 'a', max, process: false } });
const ask = (experiment, query: string) => queryValue(runExperiment(experiment), query);

describe('records that are polled and not processed', () => {
  it('move the position, and are neither read nor skipped', () => {
    const timeline = new Timeline(group(MANUAL, [send(3), hold(2), { commit: 'a' }]));
    const { consumers, groups, ledger } = timeline.viewAt(timeline.endMs);
    expect(consumers[0].held.map(({ offset }) => offset)).toEqual([0, 1]);
    expect(groups[0].bookmarks).toMatchObject([{ owner: 'a', position: 2, committed: 2, lag: 1 }]);
    expect(ledger.map(({ fate }) => fate)).toEqual(['committed', 'committed', 'committed']);
  });

  it('count as read once, when processed', () => {
    const steps = [send(3), hold(2), { process: 'a' }, { process: 'a' }];
    expect(ask(group(MANUAL, steps), 'consumers.a.read.value')).toEqual(['v0', 'v1']);
  });

  it.each(['crash', 'close'])('are skipped after a %s only as far as the commit', (end) => {
    const steps = [send(4), hold(2), { commit: 'a' }, hold(2), { [end]: 'a' }, { mark: 'gone' }, { poll: 'b' }];
    const result = runExperiment(group(MANUAL, steps));
    expect(queryValue(result, 'marks.gone.ledger[fates=skipped].value')).toEqual(['v0', 'v1']);
    expect(queryValue(result, 'consumers.*.read.flat.value')).toEqual(['v2', 'v3']);
  });

  it('survive being written to a file', () => {
    const experiment = group(MANUAL, [hold(2), { process: 'a' }]);
    expect(parseExperiment(writeExperiment(experiment)).steps).toEqual(experiment.steps);
  });
});

describe('commits', () => {
  it('are automatic after the interval and on closing, but not in a crash', () => {
    const after = (last: object) =>
      ask(group({ 'auto.offset.reset': 'earliest' }, [send(3), { poll: { by: 'a', max: 2 } }, last]), 'committed');
    expect(after({ wait: '4s' })).toEqual({});
    expect(after({ wait: '6s' })).toEqual({ g: { 't-0': 2 } });
    expect(after({ close: 'a' })).toEqual({ g: { 't-0': 2 } });
    expect(after({ crash: 'a' })).toEqual({});
  });

  it('are refused while a cooperative member waits for a rebalance, though it reads on', () => {
    const stall = [{ poll: 'a' }, { poll: 'b' }, { consume: 'a' }, { crash: 'b' }, { consume: 'c' }, { wait: '2s' }];
    const result = runExperiment(
      group({ ...MANUAL, ...COOPERATIVE }, [...stall, send(2), { wait: '1s' }, { commit: 'a' }], 2),
    );
    expect(result.consumers.a).toMatchObject({ read: { length: 2 }, error: 'RebalanceInProgressException' });
    expect(result.committed).toEqual({});
  });
});

describe('a group', () => {
  it("keeps a crashed member's partitions for it until its session ends", () => {
    const timeline = new Timeline(
      group(MANUAL, [{ poll: 'a' }, { poll: 'b' }, { crash: 'b' }, { mark: 'crashed' }, { wait: '15s' }], 2),
    );
    const crashedAtMs = timeline.result.marks.crashed.atMs;
    const [{ name, partitions, expiresAtMs }] = timeline.viewAt(crashedAtMs).groups[0].silent;
    expect([name, partitions]).toEqual(['b', [1]]);
    expect(expiresAtMs - crashedAtMs).toBeGreaterThan(9000);
    expect(timeline.viewAt(expiresAtMs - 1).groups[0].members).toEqual(['a', 'b']);
    expect(timeline.viewAt(expiresAtMs).groups[0].members).toEqual(['a']);
    expect(timeline.result.consumers.a.assigned).toEqual([0, 1]);
  });

  it('revokes everything when eager, and only what moves when cooperative', () => {
    const revoked = (settings: object) =>
      ask(
        group({ ...MANUAL, ...settings }, [{ poll: 'a' }, { poll: 'b' }], 2),
        'facts[type=partitions-revoked].partitions',
      );
    expect(revoked({})).toEqual([['t-0', 't-1']]);
    expect(revoked(COOPERATIVE)).toEqual([['t-1']]);
  });

  it('falls behind at the rate of writing less the rate of reading', () => {
    const steps = [{ consume: { by: 'a', every: '200ms' } }, send(200, { every: '100ms' }), { wait: '20s' }];
    const [early, late] = lagHistory(group({ 'auto.offset.reset': 'earliest' }, steps), 'g', [8050, 18_050]);
    expect(late.unread - early.unread).toBe(50);
    expect(late.lag).toBeGreaterThan(late.unread);
  });

  it('has no lag to tell, rather than none, until it commits', () => {
    const steps = [send(20), { consume: { by: 'a', every: '1s' } }, { wait: '10s' }];
    const [sample] = lagHistory(group({ 'auto.offset.reset': 'earliest' }, steps), 'g', [8000]);
    expect(sample.lag).toBeNull();
  });
});
