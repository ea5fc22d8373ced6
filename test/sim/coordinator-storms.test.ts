import * as sim from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitsAreReplicated, coordinatorsLoadTheirLogs, groupsRecover } from './invariants/commits-are-replicated.ts';
import * as general from './invariants/index.ts';
import { buildEngine } from './support/engine.ts';
import { groupStorms } from './support/group-storms.ts';
import { observe } from './support/observe.ts';
import { storms } from './support/storms.ts';

const SETTINGS = {
  seed: Number(process.env.STORM_SEED ?? 1),
  numRuns: Number(process.env.STORM_RUNS ?? 40),
  unbiased: true,
};
const TIMEOUT = { timeout: SETTINGS.numRuns * 5000 };
const OFFSETS = '__consumer_offsets';

/** The usual storms, with a reader from the start and the offsets placed like the topic. The repair elects there too. */
const clusterStorms = storms.map((file) => {
  const { replicas, 'min.insync.replicas': minimum } = file.topics.t;
  const repair = file.steps.findLastIndex((step) => step.elect);
  const elections = replicas.map((_, partition) => ({ elect: { topic: OFFSETS, partition, type: 'unclean' } }));
  return {
    ...file,
    topics: { ...file.topics, [OFFSETS]: { replicas, 'min.insync.replicas': minimum } },
    steps: [{ consume: 'a' }, ...file.steps.toSpliced(repair, 0, ...elections)],
  };
});

/** One fault of the coordinator's partition, which is repaired some seconds later. */
const outage = fc.record({
  type: fc.constantFrom('stop', 'kill', 'isolate'),
  broker: fc.constantFrom(1, 2),
  atMs: fc.integer({ min: 1, max: 30_000 }),
  forMs: fc.constantFrom(1000, 12_000, 25_000),
  minimum: fc.constantFrom(1, 2),
});

const memberStorms = fc.tuple(groupStorms, outage).map(([file, { type, broker, atMs, forMs, minimum }]) => ({
  ...file,
  topics: { ...file.topics, [OFFSETS]: { replicas: [[1, 2]], 'min.insync.replicas': minimum } },
  actions: [
    { at: `${atMs}ms`, [type]: broker },
    { at: `${atMs + forMs}ms`, [type === 'isolate' ? 'heal' : 'start']: broker },
  ],
}));

const placedStorms = fc.oneof(clusterStorms, memberStorms);

const { causesPrecedeTheirFacts, seekingEqualsReplaying, sleepingEqualsStepping } = general;
const CHECKERS = {
  commitsAreReplicated,
  coordinatorsLoadTheirLogs,
  groupsRecover,
  causesPrecedeTheirFacts,
  seekingEqualsReplaying,
  sleepingEqualsStepping,
};

test('the coordinator keeps its invariants through random faults', TIMEOUT, () => {
  const seen = new Set();
  const property = fc.property(placedStorms, (file) => {
    const run = observe(sim, file);
    for (const { type } of run.facts) seen.add(type);
    for (const [name, check] of Object.entries(CHECKERS)) expect(check(run).next().value, name).toBeUndefined();
  });
  fc.assert(property, { ...SETTINGS, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['coordinator-loaded', 'group-write-failed', 'offset-committed']));
});

test.for([
  {
    rule: 'a write waits for the watermark',
    check: commitsAreReplicated,
    file: 'engine/nodes/broker/tenants.ts',
    from: 'leadership.waitingWrites.push({ key, id, endOffset: log.endOffset });',
    to: "ctx.send(ctx.sender, { type: 'shard-append-response', key, id, result: 'stored' });",
  },
  {
    rule: 'a new coordinator reads the commits from its log',
    check: coordinatorsLoadTheirLogs,
    file: 'engine/nodes/coordinator/records.ts',
    from: 'applyCommits(group, records);',
    to: '',
  },
])('the storms expose an engine without the rule that $rule', TIMEOUT, async ({ check, ...mutation }) => {
  const broken = await buildEngine(mutation);
  expect(fc.sample(placedStorms, SETTINGS).some((file) => !check(observe(broken, file)).next().done)).toBe(true);
});
