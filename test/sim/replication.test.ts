import { describe, expect, test } from 'vitest';
import { story } from './support/story.ts';

const MIN_TWO = { topic: 'min.insync.replicas: 2' };
const ACKS_ONE = { app: 'acks: 1' };
const CONTROL = /isr-changed|elr-changed|elected|offline|election-refused/;

describe('the ISR', () => {
  test.each([1, 2, 3, 4, 5])('drops a cut-off follower after 1 to 1.5 lag times (seed %i)', (seed) => {
    const run = story({}, 'cut: [1, 3]; send a; wait: 60s', { seed });
    const [{ lagMs }] = run.factsOf('follower-lagging');
    expect(lagMs).toBeGreaterThan(30_000);
    expect(lagMs).toBeLessThanOrEqual(45_000);
    expect(run.get('partitions.t-0')).toMatchObject({ isr: [1, 2], leaderEpoch: 0, highWatermark: 1 });
  });

  test('keeps a cut-off follower while nothing is written', () => {
    expect(story({}, 'cut: [1, 3]; wait: 1h').get('partitions.t-0.isr')).toEqual([1, 2, 3]);
  });

  test('holds the watermark until it shrinks, and grows when the follower has caught up', () => {
    const run = story({ app: 'request.timeout.ms: 60000' }, 'cut: [1, 3]; send a; wait: 50s; heal: all; wait: 5s');
    expect(run.transcript(/link-|replicated|lagging|caught-up|isr-changed|advanced|acked/)).toMatchInlineSnapshot(`
      "
      link-cut
      replicated broker=2 leader=1 records=0 offset=0
      follower-lagging broker=1 follower=3
      isr-changed isr=1,2 reason=lag
      watermark-advanced broker=1 records=0 from=0 to=1 isr=1,2
      send-acked broker=1 records=0 offset=0 holders=1,2
      link-healed
      replicated broker=3 leader=1 records=0 offset=0
      follower-caught-up broker=1 follower=3 offset=1
      isr-changed isr=1,2,3 reason=caught-up
      "
    `);
  });

  test('under the minimum, acks=1 succeeds and readers see nothing', () => {
    const run = story(
      { ...MIN_TWO, ...ACKS_ONE },
      'stop: [2, 3]; send a; poll: reader; mark: held; start: 2; poll: reader',
    );
    expect(run.get('marks.held.sends.0.result')).toBe('acked');
    expect(run.factsOf('poll-ended')).toMatchObject([
      { count: 0, hidden: 1 },
      { count: 1, hidden: 0 },
    ]);
  });

  test('a slow follower slows acks=all by one or two round trips, and acks=1 not at all', () => {
    const latencyMs = (app) =>
      story({ app }, 'slow: { link: [1, 3], delay: 200ms }; send a; wait: 2s').get('ledger.0.latencyMs');
    expect(latencyMs('acks: all')).toBeGreaterThan(400);
    expect(latencyMs('acks: all')).toBeLessThan(850);
    expect(latencyMs('acks: 1')).toBeLessThan(25);
  });

  test('a follower that is always behind stays, if it keeps reaching the previous log end', () => {
    const run = story(
      { ...ACKS_ONE, config: 'replica.lag.time.max.ms: 2000' },
      'slow: { link: [1, 3], delay: 300ms }; send x, count: 100, every: 100ms; wait: 12s',
    );
    expect(run.factsOf('isr-changed')).toEqual([]);
    expect(run.log(3)).toHaveLength(100);
  });
});

describe('elections', () => {
  test('the successor is the next of the ISR in assignment order', () => {
    expect(story({ replicas: '[[1, 3, 2]]' }, 'kill: 1; wait: 15s').transcript(CONTROL)).toMatchInlineSnapshot(`
      "
      isr-changed isr=2,3 reason=fenced
      leader-elected leader=3 epoch=1 basis=isr
      "
    `);
  });

  test('a returning broker leads again only after a preferred election', () => {
    const elect = 'elect: { topic: t, type: preferred }';
    const run = story({}, `stop: 1; ${elect}; start: 1; wait: 2s; ${elect}; ${elect}`);
    expect(run.transcript(CONTROL)).toMatchInlineSnapshot(`
      "
      isr-changed isr=2,3 reason=shutdown
      leader-elected leader=2 epoch=1 basis=isr
      election-refused reason=no-candidate
      isr-changed isr=1,2,3 reason=caught-up
      leader-elected leader=1 epoch=2 basis=preferred
      election-refused reason=not-needed
      "
    `);
  });

  test('the controller holds that election by itself, unless told not to', () => {
    const leader = (config) => story({ config }, 'stop: 1; start: 1; wait: 6m').get('partitions.t-0.leader');
    expect([leader(''), leader('auto.leader.rebalance.enable: false')]).toEqual([1, 2]);
  });

  test('an eligible replica is elected, and one that left earlier is not', () => {
    const run = story(MIN_TWO, 'stop: 3; stop: 2; kill: 1; wait: 15s; start: 3; start: 2');
    expect(run.transcript(CONTROL)).toMatchInlineSnapshot(`
      "
      isr-changed isr=1,2 reason=shutdown
      isr-changed isr=1 reason=shutdown
      elr-changed elr=2 reason=shutdown
      isr-changed isr= reason=fenced
      elr-changed elr=1,2 reason=fenced
      partition-offline elr=1,2
      isr-changed isr=2 reason=election
      elr-changed elr=1 reason=election
      leader-elected leader=2 epoch=2 basis=elr
      isr-changed isr=2,3 reason=caught-up
      elr-changed elr= reason=caught-up
      "
    `);
  });

  test('after crashes all round, the partition waits for its last leader', () => {
    const run = story(
      MIN_TWO,
      'kill: 3; wait: 15s; kill: 2; wait: 15s; kill: 1; wait: 15s; start: [2, 3]; mark: up; start: 1',
    );
    expect(run.get('marks.up.health.offline')).toEqual(['t-0']);
    expect(run.factsOf('leader-elected')).toMatchObject([{ leader: 1, basis: 'last-known-leader' }]);
  });

  test('an unclean election takes the first live replica, however short its log', () => {
    const run = story(
      {},
      `stop: 2; send a, flush: true; stop: 3; kill: 1; wait: 15s; start: [2, 3]
       elect: { topic: t, type: unclean }; wait: 3s`,
    );
    expect(run.transcript(/elected|lost|truncated/)).toMatchInlineSnapshot(`
      "
      leader-elected leader=2 epoch=2 basis=unclean
      record-lost leader=2 records=0 reason=not-on-new-leader
      truncated broker=3 records=0 from=1 to=0 reason=diverged
      "
    `);
  });
});

describe('leader epochs', () => {
  test('a returning leader cuts its log where its epoch ended, though the lengths are equal', () => {
    const run = story(
      ACKS_ONE,
      `send a; wait: 1s; cut: [1, 2]; cut: [1, 3]; send lost; wait: 1s; kill: 1; wait: 15s
       send b; wait: 2s; heal: all; start: 1; wait: 3s`,
    );
    expect(run.transcript(/elected|record-lost|truncated/)).toMatchInlineSnapshot(`
      "
      leader-elected leader=2 epoch=1 basis=isr
      record-lost leader=2 records=1 reason=not-on-new-leader
      truncated broker=1 records=1 from=2 to=1 reason=diverged
      "
    `);
    expect(run.log(1)).toEqual(['a', 'b']);
    expect(run.get('partitions.t-0.replicas.1.epochs')).toEqual([
      { epoch: 0, startOffset: 0 },
      { epoch: 1, startOffset: 1 },
    ]);
  });

  test('a follower keeps a committed record that lies past its own watermark', () => {
    const run = story({}, 'send a, flush: true; kill: [1, 3]; mark: before; wait: 15s');
    expect(run.get('marks.before.partitions.t-0.replicas.2.highWatermark')).toBe(0);
    expect(run.get('partitions.t-0')).toMatchObject({ leader: 2, highWatermark: 1 });
  });
});

describe('four ways to go down', () => {
  test.each([
    ['stop', ['old', 'new'], true],
    ['kill', ['old', 'new'], false],
    ['power-off', ['old'], false],
    ['wipe', [], false],
  ])('%s leaves %j on the disk', (fault, kept, cleanShutdown) => {
    const run = story({}, `send old; wait: 40s; send new; wait: 1s; ${fault}: 3; mark: down; start: 3; wait: 3s`);
    expect(run.get('marks.down.partitions.t-0.replicas.3.records.value')).toEqual(kept);
    expect(run.factsOf('broker-registered')).toMatchObject([{ cleanShutdown }]);
    expect(run.log(3)).toEqual(['old', 'new']);
  });

  test('a stop moves leadership at once, and a kill after the session timeout', () => {
    const electedAtMs = (fault) => story({}, `${fault}: 1; wait: 15s`).factsOf('leader-elected')[0].atMs;
    expect(electedAtMs('stop')).toBeLessThan(100);
    expect(electedAtMs('kill')).toBeGreaterThan(7000);
    expect(electedAtMs('kill')).toBeLessThan(10_300);
  });

  test('a flushed record survives a power cut', () => {
    expect(story({ topic: 'flush.messages: 1' }, 'send a; wait: 1s; power-off: 3').log(3)).toEqual(['a']);
  });
});

describe('an isolated leader', () => {
  const steps = 'isolate: 1; wait: 15s; send a; wait: 40s; heal: 1; wait: 5s';

  test('goes on acknowledging acks=1 after it is replaced, and those records are lost', () => {
    expect(story(ACKS_ONE, steps).transcript(/fenced|elected|acked|lost|truncated/)).toMatchInlineSnapshot(`
      "
      broker-fenced broker=1
      leader-elected leader=2 epoch=1 basis=isr
      send-acked broker=1 records=0 offset=0 holders=1
      record-lost leader=2 records=0 reason=taken-by-deposed-leader
      truncated broker=1 records=0 from=1 to=0 reason=diverged
      "
    `);
  });

  test('cannot shrink its ISR alone, so acks=all is retried on the new leader', () => {
    const run = story({}, steps);
    expect(run.factsOf('send-acked')).toMatchObject([{ broker: 2 }]);
    expect(run.log(1)).toEqual(['a']);
  });
});
