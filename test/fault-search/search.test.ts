import { changesOf, finish, searchFaults, searchFix, totalSchedules } from '@offset-zero/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { harmsFound, setups } from './family.ts';
import { experiment, replay, setup } from './support.ts';

const search = (given, scope = {}, options = {}) => finish(searchFaults(given, { faults: 1, ...scope }, options));
const summary = ({ findings }) => findings.map(({ harm, faults }) => `${harm} ${faults.length}`);

const refusalOf = (given, scope = {}) => {
  try {
    searchFaults(given, scope);
  } catch (error) {
    return error.refusal;
  }
};

describe('any setup', () => {
  const mixed = experiment(`
brokers: [{ id: 0, rack: x }, { id: 1001, rack: x }, { id: 7, rack: x }, { id: 8, rack: y }, { id: 9, rack: z }]
topics:
  spread: { replicas: [[0, 8, 9], [9, 7, 8]], min.insync.replicas: 2 }
  twin: { replicas: [[8, 9, 1001]], min.insync.replicas: 2 }
  clicks: { replicas: [[0, 8, 9], [1001, 0]] }
producers: { billing: {}, tracker: {} }
steps:
  - send: { by: billing, to: spread }
  - send: { by: billing, to: twin }
  - send: { by: tracker, to: clicks }
`);

  test('is searched by shape, and a finding is played in the whole cluster', () => {
    const { probes, findings } = search(mixed, { harms: ['loss'], kinds: ['power-off'] });
    expect(probes.map(({ topics, producer, standsFor }) => [topics, producer, standsFor])).toEqual([
      [['spread', 'twin'], 'billing', 3],
      [['clicks'], 'tracker', 1],
      [['clicks'], 'tracker', 1],
    ]);
    expect(findings).toMatchObject([{ topic: 'clicks', partition: 1, faults: [{ on: 'rack', rack: 'x' }] }]);
    const { brokers, topics, steps } = findings[0].experiment;
    expect({ brokers, topics }).toEqual({ brokers: mixed.brokers, topics: mixed.topics });
    const struck = steps.flatMap((step) => ('brokers' in step ? [[step.type, step.brokers.toSorted()]] : []));
    expect(struck).toEqual([
      ['power-off', [0, 1001, 7]],
      ['start', [0, 1001, 7]],
    ]);
    expect(replay(findings[0]).ledger).toMatchObject([{ topic: 'clicks', partition: 1, fate: 'lost' }]);
  });

  test('with no producer is written to by a default one', () => {
    const report = search(experiment('brokers: 1\ntopics: { t: {} }'));
    expect(report).toMatchObject({ assumedProducer: true, unknownRacks: true });
    expect(summary(report)).toEqual(['loss 1', 'outage 1']);
    report.findings.forEach(replay);
  });

  test('that is harmed in the middle of a stop keeps only the records that are needed', () => {
    const given = experiment('brokers: [{ id: 1002 }]\ntopics: { t: {} }\nproducers: { app: { acks: 0 } }');
    const [finding] = search(given, { harms: ['loss'], kinds: ['stop'] }).findings;
    expect(finding.experiment.actions).not.toEqual([]);
    expect(replay(finding).sends.length).toBeLessThan(3);
  });

  test('whose writes fail by themselves needs no fault', () => {
    const report = search(experiment('brokers: 1\ntopics: { t: { max.message.bytes: 10 } }'), { harms: ['outage'] });
    expect(summary(report)).toEqual(['outage 0']);
    expect(replay(report.findings[0]).sends.at(-1)?.error).toBe('RecordTooLargeException');
  });

  test('gives findings that replay, and the same harms whether or not like states are merged', () => {
    fc.assert(
      fc.property(setups([2, 3]), (given) => {
        const { report, harms } = harmsFound(given, 1, false);
        report.findings.forEach(replay);
        expect(harmsFound(given, 1, true).harms).toEqual(harms);
      }),
      { numRuns: 6, seed: 7 },
    );
  }, 60_000);
});

describe('the limits', () => {
  test('of work end a search as stopped, never as complete', () => {
    const report = search(setup('three-racks'), { faults: 2, schedules: 20 });
    expect(report).toMatchObject({ status: 'stopped', finishedFaults: 0, findings: [] });
    expect(totalSchedules(report)).toBeLessThan(30);
  });

  test('give up runs that retry for weeks, and say so', () => {
    const restless = experiment(`
brokers: 1
config: { broker.session.timeout.ms: 2000000000 }
topics: { t: {} }
producers: { p: { delivery.timeout.ms: 2147483647 } }
`);
    const report = search(restless, { kinds: ['kill'], schedules: 2 });
    expect(report.status).toBe('stopped');
    expect(report.abandoned).toBeGreaterThan(0);
  });

  test('refuse a setup or a scope before any run', () => {
    const wide = experiment('brokers: 10\ntopics: { t: { replication.factor: 10 } }');
    expect(refusalOf(wide)).toEqual({ code: 'over-limit', limit: 'replicas', found: 10 });
    const topics = Array.from({ length: 201 }, (_, index) => `t${index}: { retention.ms: ${1000 + index} }`);
    const producers = Array.from({ length: 10 }, (_, index) => `p${index}: {}`);
    const motley = experiment(`brokers: 1\ntopics: { ${topics.join(', ')} }\nproducers: { ${producers.join(', ')} }`);
    expect(refusalOf(motley)).toEqual({ code: 'over-limit', limit: 'probes', found: 2010 });
    expect(refusalOf(setup('acks-1'), { faults: 4 })).toMatchObject({ limit: 'faults' });
    expect(refusalOf(setup('acks-1'), { kinds: [] })).toEqual({ code: 'empty-scope' });
  });
});

describe('a fix', () => {
  test('never acknowledges one copy to cure what a third zone should', () => {
    const twoZones = experiment(`
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: b }]
topics: { t: { replicas: [[1, 2, 3]], min.insync.replicas: 2 } }
`);
    const report = search(twoZones, { harms: ['outage'] });
    expect(summary(report)).toEqual(['outage 1']);
    expect(finish(searchFix(twoZones, report)).fix).toBeNull();
  });

  const fixOf = (given, scope) => finish(searchFix(given, search(given, scope)));

  test('is the fewest changes that survive, with a price that was measured', () => {
    const scope = { faults: 1, harms: ['loss', 'outage'], kinds: ['stop', 'wipe'] };
    const given = setup('minimum-3');
    const { fix, status } = fixOf(given, scope);
    expect(status).toBe('complete');
    expect(fix?.changes).toEqual([{ address: 'orders/min.insync.replicas', from: 3, to: 2 }]);
    expect(fix?.report).toMatchObject({ status: 'complete', findings: [], scope });
    expect(fix?.prices).toMatchObject([{ before: { brokerFailures: 0 }, after: { brokerFailures: 1, stopping: [] } }]);
    expect(fix?.lowersMinimum).toBe(true);
    expect(fix?.prices[0].before.stopping).toHaveLength(6);
  });

  test('moves copies to other racks, for every topic of that shape', () => {
    const given = experiment(`
brokers: [{ id: 1, rack: a }, { id: 2, rack: a }, { id: 3, rack: b }]
topics: { t: { replicas: [[1, 2]] }, u: { replicas: [[2, 1]] } }
`);
    const { fix } = fixOf(given, { kinds: ['power-off'] });
    expect(fix && changesOf(fix)).toEqual({ 't/replicas': '1:3', 'u/replicas': '2:3' });
    expect(fix?.report.findings).toEqual([]);
  });

  test('that cannot remove every harm says which remain, or that there is none', () => {
    const lone = experiment('brokers: 1\ntopics: { t: {} }');
    const { fix } = fixOf(lone, { kinds: ['power-off'] });
    expect(fix && changesOf(fix)).toEqual({ 't/flush.messages': 1 });
    expect(summary(fix?.report)).toEqual(['outage 1']);
    expect(fix?.addsFlushes).toBe(true);
    expect(fixOf(lone, { kinds: ['wipe'] })).toMatchObject({ status: 'complete', fix: null });
  });
});
