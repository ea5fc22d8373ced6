import { type Experiment, isInternalTopic, type Step, type TopicSpec, TRANSACTIONS_TOPIC } from '@offset-zero/sim';
import type { Dice } from './dice.ts';
import { GROUP, JOBS_TOPIC } from './group.ts';

const MARGIN_MS = 1500;
const BY = { by: 'atomic' };
/** No transaction times out, as the moment would hang on the coordinator's clock. */
const SETTINGS = {
  'transactional.id': 'atomic',
  'transaction.timeout.ms': 900_000,
  'max.block.ms': 3000,
  'request.timeout.ms': 2000,
  'delivery.timeout.ms': 3000,
};

/** The same faults, each met by an open transaction that is then committed, aborted or left by a crash. */
export function withTransactions(experiment: Experiment, dice: Dice): Experiment {
  const { topics, producers, consumers, brokers } = experiment;
  const workers = consumers.filter(({ group }) => group === GROUP);
  let records = 0;
  const send = (): Step => {
    const { name: to, replicas } = dice.pick(
      topics.filter(({ name }) => name !== JOBS_TOPIC && !isInternalTopic(experiment, name)),
    );
    const partition = dice.pick([...replicas.keys()]);
    return { type: 'send', ...BY, to, key: null, value: `t${records++}`, partition, flush: true };
  };
  const begin = (): Step[] => [{ type: 'begin-transaction', ...BY }, send(), { type: 'wait', ms: MARGIN_MS }];
  const end = (): Step[] => [
    ...(dice.chance(0.5) ? [send()] : []),
    ...(workers.length > 0 && dice.chance(0.6)
      ? [{ type: 'send-offsets', ...BY, of: dice.pick(workers).name } as const]
      : []),
    { type: dice.pick(['commit-transaction', 'commit-transaction', 'abort-transaction', 'crash-producer']), ...BY },
  ];
  const steps = experiment.steps.flatMap((step) => (step.type === 'mark' ? [step, ...end(), ...begin()] : step));
  const log: TopicSpec = {
    name: TRANSACTIONS_TOPIC,
    replicas: [dice.shuffled(brokers.map(({ id }) => id))],
    settings: {},
  };
  return {
    ...experiment,
    topics: dice.chance(0.5) ? [...topics, log] : topics,
    producers: [...producers, { name: BY.by, settings: SETTINGS }],
    consumers: consumers.map((own) => ({ ...own, settings: { ...own.settings, 'isolation.level': 'read_committed' } })),
    steps: [...begin(), ...steps],
  };
}
