import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as checkers from './invariants/index.ts';
import { buildEngine } from './support/engine.ts';
import { observe } from './support/observe.ts';
import { storms } from './support/storms.ts';

const RUNS = Number(process.env.STORM_RUNS ?? 60);
const SEED = Number(process.env.STORM_SEED ?? 1);
const SLOWEST_RUN_MS = 5000;

test('every invariant holds through random faults', { timeout: RUNS * SLOWEST_RUN_MS }, async () => {
  const sim = await buildEngine();
  const seen = new Set();
  const property = fc.property(storms, (file) => {
    const run = observe(sim, file);
    for (const { type, basis } of run.facts) seen.add(basis ?? type);
    for (const [name, check] of Object.entries(checkers)) expect(check(run).next().value, name).toBeUndefined();
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS, unbiased: true });
  // Storms that never reach the hard cases would prove nothing.
  const elections = ['isr', 'elr', 'preferred', 'last-known-leader', 'unclean'];
  const troubles = ['record-lost', 'truncated', 'duplicate-recognised', 'follower-lagging', 'send-failed'];
  expect([...seen]).toEqual(
    expect.arrayContaining([...elections, ...troubles, 'segment-deleted', 'partitions-revoked']),
  );
});
