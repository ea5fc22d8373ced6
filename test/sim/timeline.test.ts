import { BEFORE_START_MS, ExperimentError, runExperiment, settingAt, withSettings } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { story } from './support/story.ts';

const { timeline } = story({ app: 'acks: 1' }, 'cut: [1, 2]; send a; wait: 20s');
const kill = { type: 'kill', brokers: [1] };

describe('a timeline', () => {
  test('begins before the first step and stays within its ends', () => {
    expect(timeline.viewAt(-500)).toMatchObject({ atMs: BEFORE_START_MS, factCount: 0, links: [], ledger: [] });
    expect(timeline.viewAt(1e9)).toMatchObject({ atMs: 20_000, factCount: timeline.facts.length });
  });

  test('steps from fact to fact in both directions', () => {
    const moments = [BEFORE_START_MS, ...new Set(timeline.facts.map(({ atMs }) => atMs)), timeline.endMs];
    expect(moments.slice(0, -1).map((atMs) => timeline.nextMoment(atMs))).toEqual(moments.slice(1));
    expect(moments.slice(1).map((atMs) => timeline.previousMoment(atMs))).toEqual(moments.slice(0, -1));
  });

  test('gives the result of a plain run', () => {
    expect(timeline.result).toEqual(runExperiment(timeline.experiment));
  });

  test('lists the messages that a cut swallowed', () => {
    expect(timeline.messages.filter(({ dropped }) => dropped)).toMatchObject([{ from: 'broker:1', to: 'broker:2' }]);
  });

  test('forks without changing itself, and runs on until the action has settled', () => {
    const fork = timeline.fork(1000, kill);
    expect([timeline.result.ledger[0].fate, fork.result.ledger[0].fate]).toEqual(['acknowledged', 'lost']);
    expect(fork.endMs).toBe(1000 + fork.experiment.settleMs);
  });

  test('forgets later actions when forked earlier', () => {
    const heal = { type: 'heal', target: 'all' };
    expect(timeline.fork(1000, kill).fork(500, heal).experiment.actions).toEqual([{ atMs: 500, step: heal }]);
  });

  test('refuses an action on a broker that does not exist', () => {
    expect(() => timeline.fork(0, { type: 'kill', brokers: [9] })).toThrow(ExperimentError);
  });
});

describe('quiet time', () => {
  const week = 'send a; consume: reader; wait: 7d; mark: week; wait: 10m';

  test('seven days take under 200 events, and retention still acts on time', () => {
    const run = story({}, week, { maxEvents: 200 });
    expect(run.get('marks.week.partitions.t-0.logStartOffset')).toBe(0);
    expect(run.get('partitions.t-0.logStartOffset')).toBe(1);
  });

  test.each(['kill: 3', 'kill: [1, 2, 3]', 'cut: [1, 3]', 'isolate: 1'])(
    'a week after "%s" takes under 1,000 events',
    (fault) => {
      expect(story({}, `${fault}; ${week}`, { maxEvents: 1000 }).timeline.endMs).toBeGreaterThan(7 * 86_400_000);
    },
  );

  test('stepping through it really is the slow way', () => {
    expect(() => story({}, week, { maxEvents: 10_000, stepIdleTime: true })).toThrow(ExperimentError);
  });
});

describe('withSettings', () => {
  const { experiment } = timeline.fork(1000, kill);

  test('replays the same actions under other settings, and leaves the original alone', () => {
    expect(runExperiment(withSettings(experiment, { acks: 'all' })).ledger[0].fate).toBe('committed');
    expect(settingAt(experiment, 'app/acks')).toBe('1');
  });

  test("a bare name means the topic's setting before the brokers'", () => {
    const changed = withSettings(experiment, { 'min.insync.replicas': 2 });
    expect([changed.topics[0].settings, changed.config]).toEqual([{ 'min.insync.replicas': 2 }, {}]);
  });

  test('settingAt gives inherited and implied values', () => {
    expect(settingAt(withSettings(experiment, { 'config/min.insync.replicas': 3 }), 't/min.insync.replicas')).toBe(3);
    expect(settingAt(experiment, 'enable.idempotence')).toBe(false);
  });

  test.each([
    [{ 'app/ack': 1 }, 'unknown-name'],
    [{ acks: 2 }, 'wrong-setting-value'],
    [{ 'enable.idempotence': true }, 'conflict'],
  ])('refuses %j', (changes, code) => {
    expect(() => withSettings(experiment, changes)).toThrow(code);
  });
});
