import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from './internal-topics.ts';
import { consumerOf, isInternalTopic } from './transactions.ts';
import type { Experiment, Step } from './types.ts';

/** The same cluster and faults with one topic, and its groups' offsets: the others go, with their consumers and the steps that name them. */
export function onlyTopic(experiment: Experiment, topic: string): Experiment {
  const consumers = experiment.consumers.filter((consumer) => consumer.topic === topic);
  const isKept = (name: string): boolean =>
    name === topic ||
    (name === OFFSETS_TOPIC && consumers.length > 0) ||
    (name === TRANSACTIONS_TOPIC && isInternalTopic(experiment, name));
  const stays = (step: Step): boolean => {
    if (step.type === 'send') return step.to === topic;
    if ('topic' in step) return isKept(step.topic);
    const consumer = consumerOf(step);
    return consumer === undefined || consumers.some(({ name }) => name === consumer);
  };
  return {
    ...experiment,
    topics: experiment.topics.filter(({ name }) => isKept(name)),
    consumers,
    steps: experiment.steps.filter(stays),
    actions: experiment.actions.filter(({ step }) => stays(step)),
    expect: [],
    variants: {},
  };
}
