import { readFileSync } from 'node:fs';
import { finish, searchFaults } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { findingFileText } from '../../src/cli/check/save.ts';
import { firstFinding, replay, setup } from './support.ts';

const kindsOf = ({ faults }) => faults.map(({ kind }) => kind);

/** The file in test/kafka/found was written by this search, and has been recorded on real Kafka. */
function confirmed(name, harm, scope = {}) {
  const finding = firstFinding(setup(name), harm, scope);
  const file = new URL(`../kafka/found/${name}-${harm}.yaml`, import.meta.url);
  expect(findingFileText(finding)).toBe(readFileSync(file, 'utf8'));
  return { ...finding, run: replay(finding) };
}

// Three searches name their kinds of fault to be quick. bench/fault-search.ts runs each with every kind.
describe('the search finds what real Kafka confirmed', () => {
  test('loss under acks=1, from one fault', () => {
    const { faults, reasons, run, records } = confirmed('acks-1', 'loss', { faults: 1 });
    expect(faults).toHaveLength(1);
    expect(reasons).toEqual(['leader-alone']);
    expect(run.ledger[records[0]]).toMatchObject({ result: 'acked', fate: 'lost', holders: [] });
  });

  test('failing writes when a zone takes two of three voters', () => {
    const { faults, reasons } = confirmed('two-zones', 'outage', { faults: 1, harms: ['outage'] });
    expect({ faults, reasons }).toEqual({ faults: [{ on: 'rack', kind: 'kill', rack: 'a' }], reasons: ['no-quorum'] });
  });

  test('loss under acks=all with a minimum of 1 and a power cut', () => {
    const finding = confirmed('minimum-1', 'loss', { kinds: ['cut', 'power-off'] });
    expect(kindsOf(finding)).toEqual(['cut', 'power-off']);
    expect(finding.reasons).toEqual(['isr-of-one', 'page-cache']);
  });

  test('loss under unclean election, with no disk harmed', () => {
    const finding = confirmed('unclean', 'loss', { kinds: ['stop', 'cut'] });
    expect(kindsOf(finding)).toEqual(['cut', 'stop']);
    expect(finding.reasons).toContain('unclean-election');
  });

  test('a duplicate and a reordering with idempotence off', () => {
    const { run, reasons } = confirmed('no-idempotence', 'duplicate');
    expect(run.ledger[0].offsets).toEqual([0, 1]);
    expect(reasons).toEqual(['retry-appended', 'not-idempotent']);
    const { records } = confirmed('no-idempotence', 'reorder').run.partitions['orders-0'];
    expect(records.map(({ value }) => value)).toEqual(['v2', 'v1']);
  });

  test('writes stopped by one failure under a minimum of 3', () => {
    const { faults, reasons, run } = confirmed('minimum-3', 'outage');
    expect(faults).toMatchObject([{ on: 'broker' }]);
    expect(reasons).toEqual(['below-minimum']);
    expect(run.sends.map(({ result }) => result)).toEqual(['acked', 'failed']);
  });

  test('loss from one fault when the copies share a rack, and none on three racks', () => {
    expect(confirmed('one-rack', 'loss', { faults: 1 }).faults).toEqual([{ on: 'rack', kind: 'power-off', rack: 'a' }]);
    const report = finish(searchFaults(setup('three-racks'), { faults: 1 }));
    expect(report).toMatchObject({ status: 'complete', findings: [], finishedFaults: 1, unknownRacks: false });
    expect(report.schedules[1]).toBeGreaterThan(100);
  });

  test('a crash and then a power cut, where one disk loses a record and all three end without it', () => {
    const finding = confirmed('three-racks', 'loss', { faults: 3, kinds: ['stop', 'kill', 'power-off'] });
    expect(kindsOf(finding)).toEqual(['stop', 'kill', 'power-off']);
    expect(finding.reasons).toContain('last-known-leader');
    const cuts = finding.story.filter(({ type }) => type === 'truncated').map(({ reason }) => reason);
    expect(cuts).toEqual(['power-off', 'diverged', 'diverged']);
  }, 60_000);
});
