import type { Step } from '../../engine/experiment/types.ts';
import type { FaultKind } from '../../formats/search-scope.ts';
import { timeWrite, write } from './course.ts';
import { faultsIn, stepsAmong } from './faults.ts';
import type { Probe } from './probes.ts';
import { Trial, unlessTooLong } from './trial.ts';
import type { Availability, Fault, Work } from './types.ts';

/** What faults cost the writes of one partition, measured by runs. */

const PAUSE_MS = 1000;

/** How long a write takes just after the fault, and whether one works when failover has had its time. */
function writeThrough(trial: Trial, steps: readonly Step[]): 'stops' | 'pauses' | 'goes-on' {
  const effect = trial.aside(() => {
    const endMs = trial.nowMs + trial.probe.failoverMs;
    for (const step of steps) trial.act(step);
    const firstMs = timeWrite(trial);
    trial.wait(Math.max(0, endMs - trial.nowMs));
    if (timeWrite(trial) === null) return 'stops';
    return firstMs === null || firstMs >= PAUSE_MS + trial.probe.gapMs ? 'pauses' : 'goes-on';
  });
  return effect ?? 'stops';
}

function subsetsOf(ids: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return ids.flatMap((id, index) => subsetsOf(ids.slice(index + 1), size - 1).map((rest) => [id, ...rest]));
}

function* brokerFailuresOf(healthy: Trial): Work<void, number> {
  const { replicas } = healthy.probe.target;
  for (let size = 1; size < replicas.length; size++) {
    for (const brokers of subsetsOf(replicas, size)) {
      if (writeThrough(healthy, [{ type: 'kill', brokers }]) === 'stops') return size - 1;
      yield;
    }
  }
  return replicas.length - 1;
}

export function* measureAvailability(probe: Probe, kinds: readonly FaultKind[]): Work<void, Availability> {
  const healthy = Trial.start(probe);
  const latencyMs = healthy.aside(() => timeWrite(healthy)) ?? null;
  unlessTooLong(() => write(healthy));
  const faults = faultsIn(healthy.world, kinds);
  const stopping: Fault[] = [];
  let pausing = 0;
  for (const fault of faults) {
    const effect = writeThrough(healthy, stepsAmong(fault, probe.stage));
    if (effect === 'stops') stopping.push(fault);
    if (effect === 'pauses') pausing++;
    yield;
  }
  return { brokerFailures: yield* brokerFailuresOf(healthy), faults: faults.length, stopping, pausing, latencyMs };
}

export function worstOf(measures: readonly Availability[]): Availability {
  return measures.reduce((worst, one) => {
    const margin = one.brokerFailures - worst.brokerFailures || worst.stopping.length - one.stopping.length;
    return margin < 0 ? one : worst;
  });
}
