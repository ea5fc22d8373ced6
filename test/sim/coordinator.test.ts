import { parseExperiment, runExperiment, Timeline } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';
import { fileOf, story } from './support/story.ts';

const READ_ONE = 'send one; poll: reader; commit: reader';

describe('offset expiry', () => {
  it('takes the commits of a group that has been empty for a week, and not sooner', () => {
    const run = story({}, `${READ_ONE}; close: reader; wait: 167h; mark: kept; wait: 23d`);
    expect(run.get('marks.kept.committed')).toEqual({ reader: { 't-0': 1 } });
    expect(run.get('committed')).toEqual({});
    const [{ atMs, retentionMs }] = run.factsOf('offsets-expired');
    expect(retentionMs).toBe(7 * 86_400_000);
    expect(atMs - retentionMs).toBeLessThanOrEqual(600_000);
  });

  it('leaves those of an idle member, and counts from when it leaves', () => {
    const run = story({}, `${READ_ONE}; wait: 30d; crash: reader; wait: 6d; mark: kept; wait: 2d`);
    expect(run.get('marks.kept.committed')).toEqual({ reader: { 't-0': 1 } });
    expect(run.get('committed')).toEqual({});
  });

  it('counts from the commit under the consumer protocol', () => {
    const reader = 'group.protocol: consumer, enable.auto.commit: false';
    const run = story({ reader }, `${READ_ONE}; wait: 30d; mark: kept; close: reader; wait: 11m`);
    expect(run.get('marks.kept.committed')).toEqual({ reader: { 't-0': 1 } });
    expect(run.get('committed')).toEqual({});
  });

  it('sends the group back to auto.offset.reset', () => {
    const run = story({ topic: 'retention.ms: -1' }, `${READ_ONE}; close: reader; wait: 30d; poll: reader`);
    expect(run.get('consumers.reader.read')).toMatchObject([{ value: 'one' }, { value: 'one' }]);
  });
});

/** The topic is on broker 1, and the offsets on the other two. */
function placed(steps: string, offsets = 'replicas: [[2, 3]]', reader = 'enable.auto.commit: false') {
  const file = fileOf({ replicas: '[[1]]', reader }, steps);
  return parseExperiment(file.replace('topics: {', `topics: { __consumer_offsets: { ${offsets} },`));
}
const typesOf = ({ facts }) => facts.map(({ type }) => type);

describe('a coordinator on the offsets topic', () => {
  it('moves with its partition, and a commit waits for it', () => {
    const timeline = new Timeline(placed(`${READ_ONE}; send two; poll: reader; kill: 2; commit: reader`));
    const { result, facts, endMs } = timeline;
    expect(result.committed).toEqual({ reader: { 't-0': 2 } });
    expect(result.consumers.reader.error).toBeNull();
    expect(facts.find(({ type }) => type === 'coordinator-loaded')).toMatchObject({
      broker: 3,
      members: 1,
      commits: 1,
    });
    expect(typesOf(timeline).filter((type) => type === 'rebalance-started')).toHaveLength(1);
    const coordinatorAt = (atMs) => timeline.viewAt(atMs).groups[0].coordinator.broker;
    expect([0, endMs - 4000, endMs].map(coordinatorAt)).toEqual([2, null, 3]);
  });

  it('lets nobody join while it is down or under its minimum, and everybody afterwards', () => {
    for (const offsets of ['replicas: [[2]]', 'replicas: [[3, 2]], min.insync.replicas: 2']) {
      const run = runExperiment(
        placed('send one; stop: 2; poll: reader; mark: out; start: 2; wait: 5s; poll: reader', offsets),
      );
      expect(run.marks.out.consumers.reader).toMatchObject({ read: [], assigned: [] });
      expect(run.consumers.reader).toMatchObject({ read: [{ value: 'one' }], assigned: [0] });
    }
  });

  it('stores a commit that timed out, once the ISR has shrunk', () => {
    const reader = 'enable.auto.commit: false, default.api.timeout.ms: 8000';
    const run = runExperiment(
      placed('send one; poll: reader; cut: [2, 3]; commit: reader; mark: failed; wait: 50s', undefined, reader),
    );
    expect(run.marks.failed).toMatchObject({ consumers: { reader: { error: 'TimeoutException' } } });
    expect(run.marks.failed.committed).toEqual({});
    expect(run.committed).toEqual({ reader: { 't-0': 1 } });
  });

  it('throws out a member that stayed with an isolated predecessor', () => {
    const run = runExperiment(placed('send one; poll: reader; isolate: 2; wait: 70s; commit: reader'));
    expect(run.consumers.reader.error).toBe('CommitFailedException');
  });

  it('holds a close up for its last commit, which is then not made', () => {
    const run = runExperiment(
      placed('send one; poll: { by: reader, max: 1 }; stop: 2; close: reader', 'replicas: [[2]]', ''),
    );
    expect(run.atMs).toBeGreaterThan(30_000);
    expect(run.committed).toEqual({});
  });

  it('keeps the time for expiry, and then the tombstones, through failovers', () => {
    const steps = `${READ_ONE}; close: reader; wait: 4d; stop: 2; wait: 4d; mark: expired; start: 2; wait: 10s; stop: 3`;
    const run = runExperiment(placed(steps));
    expect([run.marks.expired.committed, run.committed]).toEqual([{}, {}]);
    expect(typesOf(run)).toContain('offsets-expired');
  });

  it('sleeps through a quiet week of automatic commits', () => {
    const run = runExperiment(placed('send one; poll: reader; wait: 7d', undefined, ''), { maxEvents: 2000 });
    expect(run.committed).toEqual({ reader: { 't-0': 1 } });
  });

  it('leaves a topic named __transaction_state an ordinary one, as stored experiments may have it', () => {
    const run = runExperiment(parseExperiment('{ format: 1, brokers: 1, topics: { __transaction_state: {} } }'));
    expect(run.partitions['__transaction_state-0'].leader).toBe(1);
  });
});

describe('a commit under the minimum ISR', () => {
  const run = (pollIntervalMs: number) =>
    runExperiment(
      parseExperiment(`
format: 1
brokers: 2
topics: { t: { replicas: [[1]] }, __consumer_offsets: { replicas: [[1, 2]], min.insync.replicas: 2 } }
consumers: { c: { topic: t, enable.auto.commit: false, max.poll.interval.ms: ${pollIntervalMs} } }
steps: [{ poll: c }, { stop: 2 }, { commit: { by: c, offset: 7 } }, { mark: stuck }, { start: 2 }, { wait: 10s }]`),
    );

  it('times out, yet counts once the ISR is back', () => {
    const { marks, consumers, committed } = run(300_000);
    expect(marks.stuck.committed).toEqual({});
    expect(consumers.c.error).toBe('TimeoutException');
    expect(committed).toEqual({ c: { 't-0': 7 } });
  });

  it('costs the member its place if it outlasts the poll interval', () => {
    expect(run(8000).consumers.c.error).toBe('CommitFailedException');
  });
});
