import { type Experiment, onlyTopic, runExperiment, settingAt } from '@offset-zero/sim';

export const RUN_KINDS = ['outage', 'loss'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** One number of failures, played two ways. Each experiment has one topic for each row of the table. */
export type Column = Record<RunKind, Experiment>;

export interface Verdict {
  /** The outage's last record was acknowledged. */
  canWrite: boolean;
  /** Its first record, sent before the failures, was read after them. */
  canRead: boolean;
  /** The worst order of events lost an acknowledged record. */
  canLose: boolean;
}

export interface Row {
  topic: string;
  minimum: number;
  verdicts: Verdict[];
}

export function crashesIn({ steps }: Experiment): number {
  return steps.flatMap((step) => (step.type === 'kill' || step.type === 'power-off' ? step.brokers : [])).length;
}

function verdictOf({ outage, loss }: Column, topic: string): Verdict {
  const { ledger } = runExperiment(onlyTopic(outage, topic));
  return {
    canWrite: ledger.at(-1)?.result === 'acked',
    canRead: ledger[0]?.fates.includes('read') ?? false,
    canLose: runExperiment(onlyTopic(loss, topic)).ledger.some(({ fates }) => fates.includes('lost')),
  };
}

export function rowsOf(columns: readonly Column[]): Row[] {
  const first = columns[0]?.outage;
  if (!first) return [];
  return first.topics.map(({ name }) => ({
    topic: name,
    minimum: Number(settingAt(first, `${name}/min.insync.replicas`)),
    verdicts: columns.map((column) => verdictOf(column, name)),
  }));
}
