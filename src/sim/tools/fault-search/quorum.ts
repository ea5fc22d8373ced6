import { createWorld } from '../../engine/cluster.ts';
import { ExperimentError } from '../../engine/experiment/problem.ts';
import type { Experiment, Step } from '../../engine/experiment/types.ts';
import { isIsolated } from '../../engine/observe/links.ts';
import { checkClaims } from '../../engine/observe/query.ts';
import { runExperiment } from '../../engine/run.ts';
import { runUntil } from '../../engine/steps/script.ts';
import type { RunOptions, World } from '../../engine/world.ts';
import type { FaultKind, Harm, SearchScope } from '../../formats/search-scope.ts';
import { unlessRefused } from '../unless-refused.ts';
import { explain } from './explain.ts';
import { faultsIn, outageCountOf, RACK_KINDS, stepsAmong } from './faults.ts';
import { createProbe, outsideTransactions, type Probe } from './probes.ts';
import { claimOf, DISTURBANCES } from './shrink.ts';
import { MOST_EVENTS, Trial, unlessTooLong } from './trial.ts';
import { type Fault, type Finding, isOfQuorum, type QuorumNeed, type Reason } from './types.ts';
import { controllersBeside, nodesOf, withoutVoters } from './voters.ts';

/** The search of the quorum: faults of voters after which writes fail, although failover has had its time. */

/** For the voters to miss their leader and elect another, after which the brokers' sessions begin again. */
const ELECTION_MS = 10_000;
/** While nothing is repaired, these are one and the same. */
const DEATHS: readonly FaultKind[] = ['kill', 'power-off', 'wipe'];

/** The partition of this probe's shape that fails together with the most voters, and those voters. */
export function quorumProbeOf(setup: Experiment, { exposed }: Probe): Probe {
  const probe = createProbe(setup, exposed.topic, exposed.partition, exposed.producer);
  return {
    ...probe,
    target: { ...probe.target, topics: exposed.topics },
    stage: { ...probe.stage, ...controllersBeside(setup, probe.stage.brokers) },
    failoverMs: probe.failoverMs + (setup.controllers ? ELECTION_MS : 0),
  };
}

function singleFaultsOf(probe: Probe, scope: SearchScope): Fault[] {
  const { stage, target } = probe;
  const nodes = nodesOf(stage);
  const death = scope.kinds.find((kind) => DEATHS.includes(kind));
  const racks = nodes.map(({ rack }) => rack);
  return scope.kinds.flatMap((kind): Fault[] => {
    if (kind === 'drop-response' || (DEATHS.includes(kind) && kind !== death)) return [];
    if (kind === 'cut') return faultsIn(Trial.start(probe).world, [kind]);
    const faults = nodes.map(
      ({ id }): Fault =>
        target.replicas.includes(id) ? { on: 'broker', kind, broker: id } : { on: 'controller', kind, controller: id },
    );
    for (const rack of RACK_KINDS.includes(kind) ? new Set(racks) : []) {
      if (rack !== null && racks.indexOf(rack) < racks.lastIndexOf(rack)) faults.push({ on: 'rack', kind, rack });
    }
    return faults;
  });
}

function struckBy(fault: Fault, stage: Experiment): number[] {
  return stepsAmong(fault, stage).flatMap((step) =>
    'brokers' in step ? step.brokers : step.type === 'cut' ? step.link : [],
  );
}

/** Every set of this many faults that counts as an outage and reaches a voter. They strike together. */
export function quorumSchedulesOf(probe: Probe, scope: SearchScope, length: number): Fault[][] {
  if (length > scope.outageFaults) return [];
  const { stage, target } = probe;
  const setsOf = (faults: Fault[], size: number): Fault[][] =>
    size === 0
      ? [[]]
      : faults.flatMap((fault, index) => setsOf(faults.slice(index + 1), size - 1).map((rest) => [fault, ...rest]));
  return setsOf(singleFaultsOf(probe, scope), length).filter((faults) => {
    const struck = faults.flatMap((fault) => struckBy(fault, stage));
    const downed = faults.flatMap((fault) => (fault.kind === 'cut' ? [] : struckBy(fault, stage)));
    return (
      outageCountOf(faults, target.replicas) <= scope.outageFaults &&
      new Set(downed).size === downed.length &&
      stage.controllers?.some(({ id }) => struck.includes(id))
    );
  });
}

/** A write, the faults, the time for failover, and another write. Nothing is repaired, so no wiped voter ever votes. */
function scripted(cluster: Experiment, probe: Probe, faults: readonly Fault[]): Experiment {
  const { topic, partition, producer } = probe.target;
  const isAddressed = cluster.topics.some(({ name, replicas }) => name === topic && replicas.length > 1);
  const send = (value: string): Step => ({
    type: 'send',
    by: producer,
    to: topic,
    key: 'A',
    value,
    ...(isAddressed && { partition }),
  });
  const wait = (ms: number): Step => ({ type: 'wait', ms: Math.ceil(ms / 5000) * 5000 });
  const steps = [
    send('v1'),
    wait(probe.lullMs),
    ...faults.flatMap((fault) => stepsAmong(fault, fault.on === 'links' ? probe.stage : cluster)),
    wait(probe.failoverMs),
    send('v2'),
    wait(probe.patienceMs),
  ];
  return { ...cluster, steps, actions: [], expect: [claimOf('outage')], variants: {} };
}

function worldAfter(experiment: Experiment, options: RunOptions): World {
  const world = createWorld(experiment, options, 'nothing');
  runUntil(world, Number.POSITIVE_INFINITY);
  return world;
}

/** A lone voter goes on leading when it is isolated, but no other broker hears it. */
function isQuorumLost(world: World): boolean {
  const active = world.quorum?.activeController(world) ?? null;
  return active === null || isIsolated(world, active);
}

export interface QuorumEffect {
  isLost: boolean;
  /** Writes fail, and the quorum has a part in that. */
  stopsWrites: boolean;
}

/** Throws an `ExperimentError` if a run is too long. */
export function strikeQuorum(probe: Probe, faults: readonly Fault[], options: RunOptions = {}): QuorumEffect {
  const run = (stage: Experiment, some: readonly Fault[]): World =>
    worldAfter(scripted(stage, probe, some), { ...options, maxEvents: MOST_EVENTS });
  const isStopped = ({ records }: World): boolean =>
    `${records.map(({ result }) => result === 'acked' || result === 'unconfirmed')}` === 'true,false';
  const world = run(probe.stage, faults);
  const isLost = isQuorumLost(world);
  if (!isStopped(world)) return { isLost, stopsWrites: false };
  const ofBrokers = faults.filter((fault) => struckBy(fault, probe.stage).some((id) => world.brokers.has(id)));
  return { isLost, stopsWrites: isLost || !isStopped(run(withoutVoters(probe.stage), ofBrokers)) };
}

export function quorumFinding(setup: Experiment, probe: Probe, faults: Fault[], { isLost }: QuorumEffect): Finding {
  const experiment = scripted(outsideTransactions(setup), probe, faults);
  const told = explain({ probe, harm: 'outage', faults }, runExperiment(experiment));
  return {
    ...probe.target,
    harm: 'outage',
    faults,
    experiment,
    ...told,
    reasons: isLost ? ['no-quorum'] : [...told.reasons, 'voter-struck'],
    robust: DISTURBANCES.every((options) => unlessTooLong(() => strikeQuorum(probe, faults, options).stopsWrites)),
  };
}

/**
 * A run that was found with a controller outside the faults, in the setup with its voters if it does the same harm there.
 * An outage in which they lose their majority is another story, which the search of the quorum tells.
 */
export function withOwnVoters(
  setup: Experiment,
  harm: Harm,
  runIn: (cluster: Experiment) => Experiment,
): { experiment: Experiment; caveats: Reason[] } {
  const experiment = runIn(setup);
  // The engine refuses a run whose end it can't tell, as with `metadata-lost`.
  if (!setup.controllers || unlessRefused(ExperimentError, () => doesHarm(experiment, harm)))
    return { experiment, caveats: [] };
  return { experiment: runIn(withoutVoters(setup)), caveats: ['steady-controller'] };
}

function doesHarm(experiment: Experiment, harm: Harm): boolean {
  if (harm === 'outage' && isQuorumLost(worldAfter(experiment, {}))) return false;
  return checkClaims(runExperiment(experiment), experiment.expect).every(({ holds }) => holds);
}

/** What the quorum lacks to outlast the faults of these findings. */
export function quorumNeedOf({ controllers = [] }: Experiment, findings: readonly Finding[]): QuorumNeed | undefined {
  const lengths = findings.filter(isOfQuorum).map(({ faults }) => faults.length);
  if (lengths.length === 0) return undefined;
  const count = 2 * Math.min(...lengths) + 1;
  if (controllers.length < count) return { of: 'nodes', count };
  const isOfRack = findings.some((one) => isOfQuorum(one) && one.faults.some(({ on }) => on === 'rack'));
  return isOfRack ? { of: 'zones', count } : undefined;
}
