import type { Experiment, Step } from './types.ts';

/** The same cluster and faults with one topic: the others go, with their consumers and the steps that name them. */
export function onlyTopic(experiment: Experiment, topic: string): Experiment {
  const consumers = experiment.consumers.filter((consumer) => consumer.topic === topic);
  const stays = (step: Step): boolean => {
    if (step.type === 'send') return step.to === topic;
    if ('topic' in step) return step.topic === topic;
    return !('by' in step) || consumers.some(({ name }) => name === step.by);
  };
  return {
    ...experiment,
    topics: experiment.topics.filter(({ name }) => name === topic),
    consumers,
    steps: experiment.steps.filter(stays),
    actions: experiment.actions.filter(({ step }) => stays(step)),
    expect: [],
    variants: {},
  };
}
