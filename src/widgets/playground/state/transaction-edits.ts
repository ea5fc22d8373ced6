import { type Experiment, producerOf, type Step } from '@offset-zero/sim';
import { mapSteps, withSetting } from './edits.ts';

/** What the forms do to a producer's transactions. */

const OF_ANY_PRODUCER: readonly Step['type'][] = ['send', 'drop-response', 'crash-producer'];

/** Settings that Kafka refuses beside a `transactional.id` go, and its scripted sends get a transaction to be in. */
export function madeTransactional(experiment: Experiment, by: string): Experiment {
  const own = experiment.producers.find(({ name }) => name === by)?.settings ?? {};
  const refused = {
    acks: own.acks !== 'all',
    retries: own.retries === 0,
    'enable.idempotence': !own['enable.idempotence'],
    'max.in.flight.requests.per.connection': (own['max.in.flight.requests.per.connection'] ?? 0) > 5,
  };
  const next = Object.entries(refused).reduce(
    (rest, [setting, isRefused]) => (isRefused ? withSetting(rest, 'producer', by, setting) : rest),
    withSetting(experiment, 'producer', by, 'transactional.id', by),
  );
  const first = next.steps.findIndex((step) => producerOf(step) === by);
  if (first < 0 || next.steps[first]?.type === 'begin-transaction') return next;
  return { ...next, steps: next.steps.toSpliced(first, 0, { type: 'begin-transaction', by }) };
}

/** Its transaction calls go with its id. */
export function madePlain(experiment: Experiment, by: string): Experiment {
  return mapSteps(withSetting(experiment, 'producer', by, 'transactional.id'), (step) =>
    producerOf(step) === by && !OF_ANY_PRODUCER.includes(step.type) ? null : step,
  );
}
