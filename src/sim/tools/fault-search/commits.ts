import { OFFSETS_TOPIC, partitionFor, TRANSACTIONS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import { isInternalTopic } from '../../engine/experiment/transactions.ts';
import type { ConsumerSpec, Experiment, Step, TopicSpec } from '../../engine/experiment/types.ts';
import type { Fact } from '../../engine/protocol/facts.ts';
import { runExperiment } from '../../engine/run.ts';
import type { RunOptions } from '../../engine/world.ts';
import type { SearchScope } from '../../formats/search-scope.ts';
import { FAULTS, TURNS } from './explain.ts';
import { faultsIn, outageCountOf, stepsAmong } from './faults.ts';
import { createProbe, type Probe, rackPattern } from './probes.ts';
import { withOwnVoters } from './quorum.ts';
import { DISTURBANCES } from './shrink.ts';
import { MOST_EVENTS, Trial, unlessTooLong } from './trial.ts';
import type { Fault, Finding, Reason, Target } from './types.ts';

/**
 * The search of Kafka's own topics: faults after which a group can't commit, or a producer can't begin its transactions,
 * although failover has had its time.
 */

/** For a group to read where the setup has nothing. Its name marks it as none of the user's topics. */
const SAMPLE_TOPIC = '__sample';

/** A group of which this partition has the commits. */
function groupOn(partition: number, count: number): string {
  let name = 'group';
  for (let number = 2; partitionFor(name, count) !== partition; number++) name = `group-${number}`;
  return name;
}

/** One for each of the setup's groups; if it has none, for a group on each shape of partition. */
function groupProbesOf(setup: Experiment): Probe[] {
  const offsets = setup.topics.find(({ name }) => name === OFFSETS_TOPIC);
  if (!offsets) return [];
  const count = offsets.replicas.length;
  const shapes = offsets.replicas.map((replicas) => `${rackPattern(setup, replicas)}`);
  const given = [...new Set(setup.consumers.map(({ group }) => group))];
  const groups = given.length > 0 ? given : [...new Set(shapes)].map((shape) => groupOn(shapes.indexOf(shape), count));
  return groups.map((group) => {
    const partition = partitionFor(group, count);
    const probe = createProbe(setup, offsets, partition, { name: group, settings: {} });
    probe.target.topics.push(OFFSETS_TOPIC);
    probe.standsFor = given.length > 0 ? 1 : shapes.filter((shape) => shape === shapes[partition]).length;
    probe.stage.producers = [];
    return probe;
  });
}

function transactionProbesOf(setup: Experiment): Probe[] {
  const log = setup.topics.find(({ name }) => name === TRANSACTIONS_TOPIC);
  return setup.producers.flatMap((producer) => {
    const id = producer.settings['transactional.id'];
    if (!log || !id) return [];
    const probe = createProbe(setup, log, partitionFor(id, log.replicas.length), producer);
    return { ...probe, standsFor: 1, target: { ...probe.target, topics: [log.name], isOfTransactions: true } };
  });
}

export function commitProbesOf(setup: Experiment): Probe[] {
  return [...groupProbesOf(setup), ...transactionProbesOf(setup)];
}

/** The faults strike and stand, and when failover has had its time a client needs its coordinator. */
function scripted(cluster: Experiment, probe: Probe, faults: readonly Fault[]): Experiment {
  const { target, stage, failoverMs } = probe;
  const outage: Step[] = [
    ...faults.flatMap((fault) => stepsAmong(fault, fault.on === 'links' ? stage : cluster)),
    { type: 'wait', ms: failoverMs },
  ];
  const bare = { ...cluster, actions: [], variants: {} };
  if (!target.isOfTransactions) return withCommits(bare, target, outage);
  const expect = [{ query: `producers.${target.producer}.error`, is: 'TimeoutException' }];
  return { ...bare, consumers: [], steps: [...outage, { type: 'begin-transaction', by: target.producer }], expect };
}

/** A member with the client's defaults commits before the outage and after it. */
function withCommits(cluster: Experiment, target: Target, outage: readonly Step[]): Experiment {
  const { producer: group, replicas } = target;
  const member = cluster.consumers.find((consumer) => consumer.group === group);
  const topic =
    member?.topic ?? cluster.topics.find(({ name }) => !isInternalTopic(cluster, name))?.name ?? SAMPLE_TOPIC;
  const sample: TopicSpec[] = cluster.topics.some(({ name }) => name === topic)
    ? []
    : [{ name: topic, replicas: [replicas], settings: {} }];
  const consumer: ConsumerSpec = { name: member?.name ?? 'reader', topic, group, settings: {} };
  const by = consumer.name;
  const steps: Step[] = [
    { type: 'seek', by, partition: 0, to: 0 },
    { type: 'commit', by },
    ...outage,
    { type: 'commit', by },
  ];
  const expect = [{ query: 'consumers.*.error', is: ['TimeoutException'] }];
  return {
    ...cluster,
    topics: [...cluster.topics, ...sample],
    consumers: [consumer],
    steps,
    expect,
  };
}

const isTimeout = (fact: Fact): boolean =>
  (fact.type === 'consumer-error' || fact.type === 'transaction-call-failed') && fact.error === 'TimeoutException';

/** Throws an `ExperimentError` if the run is too long. */
export function stopsCommits(probe: Probe, faults: readonly Fault[], options: RunOptions = {}): boolean {
  const { facts } = runExperiment(scripted(probe.stage, probe, faults), { ...options, maxEvents: MOST_EVENTS });
  return facts.some(isTimeout);
}

/** Every schedule of this many faults that counts as an outage. They strike together. */
export function* schedulesOf(
  probe: Probe,
  scope: SearchScope,
  length: number,
  trial = Trial.start(probe),
  faults: Fault[] = [],
): Generator<Fault[]> {
  if (outageCountOf(faults, probe.target.replicas) > scope.outageFaults) return;
  if (faults.length === length) {
    yield faults;
    return;
  }
  const goBack = trial.mark();
  for (const fault of faultsIn(trial.world, scope.kinds)) {
    for (const step of stepsAmong(fault, probe.stage)) trial.act(step);
    yield* schedulesOf(probe, scope, length, trial, [...faults, fault]);
    goBack();
  }
}

export function commitFinding(setup: Experiment, probe: Probe, faults: Fault[]): Finding {
  const { topic, partition } = probe.target;
  const { experiment, caveats } = withOwnVoters(setup, 'outage', (cluster) => scripted(cluster, probe, faults));
  const { facts } = runExperiment(experiment);
  const story = facts.filter(
    (fact) =>
      isTimeout(fact) ||
      ([...TURNS, 'coordinator-resigned', 'group-write-failed', 'transaction-write-failed'].includes(fact.type) &&
        !('partition' in fact && fact.partition !== `${topic}-${partition}`)),
  );
  const isOffline = story.some(({ type }) => type === 'partition-offline');
  const reasons: Reason[] = faults.some(({ on }) => on === 'rack') ? ['shared-rack'] : [];
  return {
    ...probe.target,
    harm: 'outage',
    faults,
    experiment,
    records: [],
    story,
    reasons: [...reasons, isOffline ? 'no-leader' : 'below-minimum', ...caveats],
    values: [],
    atMs: facts.find(({ type }) => FAULTS.includes(type))?.atMs ?? 0,
    unconfirmed: false,
    robust: DISTURBANCES.every((options) => unlessTooLong(() => stopsCommits(probe, faults, options))),
  };
}
