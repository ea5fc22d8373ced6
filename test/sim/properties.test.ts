import * as sim from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as checkers from './invariants/index.ts';
import { groupStorms } from './support/group-storms.ts';
import { observe } from './support/observe.ts';
import { quorumStorms } from './support/quorum-storms.ts';
import { stormsWithReassignments, stormsWithSmallBuffers } from './support/storm-variants.ts';
import { storms } from './support/storms.ts';

const RUNS = Number(process.env.STORM_RUNS ?? 60);
const SEED = Number(process.env.STORM_SEED ?? 1);
const SLOWEST_RUN_MS = 5000;

/** Checks every invariant on each file, and returns the kinds of fact and election that came up. */
function weather(files, numRuns) {
  const seen = new Set();
  const property = fc.property(files, (file) => {
    const run = observe(sim, file);
    for (const { type, basis } of run.facts) seen.add(basis ?? type);
    for (const [name, check] of Object.entries(checkers)) expect(check(run).next().value, name).toBeUndefined();
  });
  fc.assert(property, { seed: SEED, numRuns, unbiased: true });
  return seen;
}

test('every invariant holds while replicas move, with an ELR or without', {
  timeout: RUNS * SLOWEST_RUN_MS,
}, () => {
  expect([...weather(stormsWithReassignments, Math.ceil(RUNS / 2))]).toEqual(
    expect.arrayContaining(['last-in-isr', 'reassignment-completed', 'reassignment-refused', 'replica-deleted']),
  );
});

test('every invariant holds when controllers fail', { timeout: RUNS * SLOWEST_RUN_MS }, () => {
  const troubles = ['controller-activated', 'controller-resigned', 'pre-vote-failed', 'metadata-truncated'];
  expect([...weather(quorumStorms, Math.ceil(RUNS / 2))]).toEqual(expect.arrayContaining(troubles));
});

test('every invariant holds when buffers fill', { timeout: RUNS * SLOWEST_RUN_MS }, () => {
  expect(weather(stormsWithSmallBuffers, Math.ceil(RUNS / 4))).toContain('buffer-full');
});

test('every invariant holds through the troubles of a group', { timeout: RUNS * SLOWEST_RUN_MS }, () => {
  const troubles = ['poll-overdue', 'partitions-lost', 'member-replaced', 'static-member-closed', 'consumer-error'];
  expect([...weather(groupStorms, 2 * RUNS)]).toEqual(expect.arrayContaining(troubles));
});

test('every invariant holds through random faults', { timeout: RUNS * SLOWEST_RUN_MS }, () => {
  const seen = weather(storms, RUNS);
  // Storms that never reach the hard cases would prove nothing.
  const elections = ['isr', 'elr', 'preferred', 'last-known-leader', 'unclean'];
  const troubles = ['record-lost', 'truncated', 'duplicate-recognised', 'follower-lagging', 'send-failed'];
  expect([...seen]).toEqual(
    expect.arrayContaining([...elections, ...troubles, 'segment-deleted', 'partitions-revoked']),
  );
});
