import { OFFSETS_TOPIC, partitionFor } from '../../engine/experiment/internal-topics.ts';
import type { ConsumerSpec, Experiment, Step, TopicSpec } from '../../engine/experiment/types.ts';
import { runExperiment } from '../../engine/run.ts';
import type { RunOptions } from '../../engine/world.ts';
import type { SearchScope } from '../../formats/search-scope.ts';
import { FAULTS, TURNS } from './explain.ts';
import { faultsIn, outageCountOf, stepsOf } from './faults.ts';
import { createProbe, type Probe, rackPattern } from './probes.ts';
import { DISTURBANCES } from './shrink.ts';
import { MOST_EVENTS, Trial, unlessTooLong } from './trial.ts';
import type { Fault, Finding, Reason } from './types.ts';

/** The search of the offsets topic: faults after which a group can't commit, although failover has had its time. */

/** For a group to read where the setup has nothing. Its name marks it as none of the user's topics. */
const SAMPLE_TOPIC = '__sample';

/** A group of which this partition has the commits. */
function groupOn(partition: number, count: number): string {
  let name = 'group';
  for (let number = 2; partitionFor(name, count) !== partition; number++) name = `group-${number}`;
  return name;
}

/** One for each of the setup's groups; if it has none, for a group on each shape of partition. */
export function commitProbesOf(setup: Experiment): Probe[] {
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

/** A member with the client's defaults commits, the faults strike and stand, and it commits again. */
function scripted(cluster: Experiment, { target, failoverMs }: Probe, faults: readonly Fault[]): Experiment {
  const { producer: group, replicas } = target;
  const member = cluster.consumers.find((consumer) => consumer.group === group);
  const topic = member?.topic ?? cluster.topics.find(({ name }) => name !== OFFSETS_TOPIC)?.name ?? SAMPLE_TOPIC;
  const sample: TopicSpec[] = cluster.topics.some(({ name }) => name === topic)
    ? []
    : [{ name: topic, replicas: [replicas], settings: {} }];
  const consumer: ConsumerSpec = { name: member?.name ?? 'reader', topic, group, settings: {} };
  const by = consumer.name;
  const steps: Step[] = [
    { type: 'seek', by, partition: 0, to: 0 },
    { type: 'commit', by },
    ...faults.flatMap((fault) => stepsOf(fault, cluster.brokers)),
    { type: 'wait', ms: failoverMs },
    { type: 'commit', by },
  ];
  const expect = [{ query: 'consumers.*.error', is: ['TimeoutException'] }];
  return {
    ...cluster,
    topics: [...cluster.topics, ...sample],
    consumers: [consumer],
    steps,
    actions: [],
    expect,
    variants: {},
  };
}

/** Throws an `ExperimentError` if the run is too long. */
export function stopsCommits(probe: Probe, faults: readonly Fault[], options: RunOptions = {}): boolean {
  const { facts } = runExperiment(scripted(probe.stage, probe, faults), { ...options, maxEvents: MOST_EVENTS });
  return facts.some((fact) => fact.type === 'consumer-error' && fact.error === 'TimeoutException');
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
  for (const fault of faultsIn(trial.world, scope.kinds)) {
    const next = trial.fork();
    for (const step of stepsOf(fault, probe.stage.brokers)) next.act(step);
    yield* schedulesOf(probe, scope, length, next, [...faults, fault]);
  }
}

export function commitFinding(setup: Experiment, probe: Probe, faults: Fault[]): Finding {
  const { topic, partition } = probe.target;
  const experiment = scripted(setup, probe, faults);
  const { facts } = runExperiment(experiment);
  const story = facts.filter(
    (fact) =>
      fact.type === 'consumer-error' ||
      ([...TURNS, 'coordinator-resigned', 'group-write-failed'].includes(fact.type) &&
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
    reasons: [...reasons, isOffline ? 'no-leader' : 'below-minimum'],
    values: [],
    atMs: facts.find(({ type }) => FAULTS.includes(type))?.atMs ?? 0,
    unconfirmed: false,
    robust: DISTURBANCES.every((options) => unlessTooLong(() => stopsCommits(probe, faults, options))),
  };
}
