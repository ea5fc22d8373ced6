import * as sim from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as general from './invariants/index.ts';
import * as own from './invariants/transactions.ts';
import { buildEngine } from './support/engine.ts';
import { observe } from './support/observe.ts';
import { transactionStorms } from './support/transaction-storms.ts';

const SETTINGS = {
  seed: Number(process.env.STORM_SEED ?? 1),
  numRuns: Number(process.env.STORM_RUNS ?? 30),
  unbiased: true,
};
const TIMEOUT = { timeout: SETTINGS.numRuns * 5000 };

const { causesPrecedeTheirFacts, seekingEqualsReplaying, sleepingEqualsStepping, writtenFileGivesTheSameRun } = general;
const CHECKERS = {
  ...own,
  causesPrecedeTheirFacts,
  seekingEqualsReplaying,
  sleepingEqualsStepping,
  writtenFileGivesTheSameRun,
};

test('transactions keep their invariants through random faults', TIMEOUT, () => {
  const seen = new Set();
  const property = fc.property(transactionStorms, (file) => {
    const run = observe(sim, file);
    for (const { type } of run.facts) seen.add(type);
    for (const [name, check] of Object.entries(CHECKERS)) expect(check(run).next().value, name).toBeUndefined();
  });
  fc.assert(property, { ...SETTINGS, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['transaction-loaded', 'aborted-skipped', 'offset-pending']));
});

test.for([
  {
    rule: 'read_committed stops at the last stable offset',
    check: own.onlyCommittedRecordsAreRead,
    file: 'engine/nodes/broker/consumer-server.ts',
    from: 'ask.offset, limit)',
    to: 'ask.offset, highWatermark)',
  },
  {
    rule: 'a consumer drops aborted batches',
    check: own.onlyCommittedRecordsAreRead,
    file: 'engine/nodes/consumer/fetching.ts',
    from: 'batch === aborted[skipped]',
    to: 'false',
  },
  {
    rule: 'every partition gets a marker',
    check: own.transactionsEndAlike,
    file: 'engine/nodes/transaction-coordinator/markers.ts',
    from: 'entry.markers = partitions.map(',
    to: 'entry.markers = partitions.slice(1).map(',
  },
])('the storms expose an engine without the rule that $rule', TIMEOUT, async ({ check, ...mutation }) => {
  const broken = await buildEngine(mutation);
  expect(fc.sample(transactionStorms, SETTINGS).some((file) => !check(observe(broken, file)).next().done)).toBe(true);
});
