import { stepsAndActions } from './all-steps.ts';
import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from './internal-topics.ts';
import type { Experiment, Step } from './types.ts';

const TRANSACTION_STEPS: readonly Step['type'][] = [
  'begin-transaction',
  'commit-transaction',
  'abort-transaction',
  'send-offsets',
];

/** The producer that a step names. */
export function producerOf(step: Step): string | undefined {
  if (step.type === 'drop-response') return step.to;
  return 'by' in step &&
    (step.type === 'send' || step.type === 'crash-producer' || TRANSACTION_STEPS.includes(step.type))
    ? step.by
    : undefined;
}

export function consumerOf(step: Step): string | undefined {
  if (step.type === 'send-offsets') return step.of;
  return 'by' in step && producerOf(step) === undefined ? step.by : undefined;
}

export function transactionalIdsOf({ producers }: Pick<Experiment, 'producers'>): string[] {
  return [...new Set(producers.flatMap(({ settings }) => settings['transactional.id'] ?? []))];
}

/** Whether a run needs the code of transactions. A producer without an id may make the calls too, and is refused. */
export function usesTransactions(experiment: Experiment): boolean {
  const steps = stepsAndActions(experiment);
  return transactionalIdsOf(experiment).length > 0 || steps.some(({ type }) => TRANSACTION_STEPS.includes(type));
}

/** Whether a coordinator keeps its state there. With no transactional producer, the transaction log is a plain topic. */
export function isInternalTopic(experiment: Pick<Experiment, 'producers'>, topic: string): boolean {
  return topic === OFFSETS_TOPIC || (topic === TRANSACTIONS_TOPIC && transactionalIdsOf(experiment).length > 0);
}
