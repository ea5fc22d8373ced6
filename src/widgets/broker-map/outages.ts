import { type BrokerSpec, type ClusterView, type Experiment, Timeline } from '@offset-zero/sim';

export type OutageKind = 'pairs' | 'racks';

export interface OutageRow {
  label: string;
  brokers: number[];
  writable: number;
}

/** The run in which these brokers crash in place of the file's own. Its sends probe each partition once. */
export function withOutage(experiment: Experiment, brokers: number[]): Experiment {
  const first = experiment.steps.find(({ type }) => type === 'kill');
  const steps = experiment.steps.flatMap((step) => {
    if (step.type !== 'kill') return step;
    return step === first && brokers.length > 0 ? { ...step, brokers } : [];
  });
  return { ...experiment, steps };
}

export function viewAfterOutage(experiment: Experiment, brokers: number[]): ClusterView {
  const timeline = new Timeline(withOutage(experiment, brokers));
  return timeline.viewAt(timeline.endMs);
}

export function writablePartitions({ ledger }: ClusterView): number[] {
  return ledger.filter(({ result }) => result === 'acked').map(({ partition }) => partition);
}

export function byRack<Broker extends BrokerSpec>(brokers: readonly Broker[]): [string | null, Broker[]][] {
  const racks = new Set(brokers.map(({ rack }) => rack));
  return [...racks].map((rack) => [rack, brokers.filter((broker) => broker.rack === rack)]);
}

export function outageRows(experiment: Experiment, kind: OutageKind): OutageRow[] {
  const ids = experiment.brokers.map(({ id }) => id);
  const outages =
    kind === 'pairs'
      ? ids.flatMap((a, index) => ids.slice(index + 1).map((b) => ({ label: `${a} + ${b}`, brokers: [a, b] })))
      : byRack(experiment.brokers).map(([rack, inRack]) => ({
          label: rack ?? '',
          brokers: inRack.map(({ id }) => id),
        }));
  return outages.map((outage) => ({
    ...outage,
    writable: writablePartitions(viewAfterOutage(experiment, outage.brokers)).length,
  }));
}
