import { writeDuration } from './duration.ts';
import { DEFAULT_SETTLE_MS } from './limits.ts';
import type { Experiment, Step } from './types.ts';

/** An experiment as its file has it, before it becomes YAML or a link. */
export function experimentData(experiment: Experiment): Record<string, unknown> {
  const { format, seed, brokers, config, topics, producers, consumers, steps, actions, settleMs, expect } = experiment;
  const plainBrokers = brokers.every(({ id, rack }, index) => id === index + 1 && rack === null);
  const sections = {
    config,
    producers: Object.fromEntries(producers.map(({ name, settings }) => [name, settings])),
    consumers: Object.fromEntries(
      consumers.map(({ name, topic, group, settings }) => [name, { topic, 'group.id': group, ...settings }]),
    ),
    steps: steps.map(stepData),
    actions: actions.map(({ atMs, step }) => ({ at: writeDuration(atMs), ...stepData(step) })),
    expect: Object.fromEntries(expect.map(({ query, ...bounds }) => [query, bounds])),
  };
  return {
    format,
    seed,
    brokers: plainBrokers ? brokers.length : brokers,
    topics: Object.fromEntries(topics.map(({ name, replicas, settings }) => [name, { replicas, ...settings }])),
    ...Object.fromEntries(Object.entries(sections).filter(([, section]) => Object.keys(section).length > 0)),
    settle: settleMs === DEFAULT_SETTLE_MS ? undefined : writeDuration(settleMs),
  };
}

/** A step as its file has it. */
export function stepData(step: Step): Record<string, unknown> {
  return { [step.type]: argumentOf(step) };
}

function argumentOf(step: Step): unknown {
  const optional = (ms: number | undefined): string | undefined => (ms === undefined ? undefined : writeDuration(ms));
  switch (step.type) {
    case 'send': {
      const { type: _, ageMs, everyMs, key, ...same } = step;
      return { ...same, key: key ?? undefined, age: optional(ageMs), every: optional(everyMs) };
    }
    case 'wait':
      return writeDuration(step.ms);
    case 'mark':
      return step.name;
    case 'consume':
      return { by: step.by, every: writeDuration(step.everyMs) };
    case 'seek': {
      const { by, partition, to } = step;
      return typeof to === 'object' ? { by, partition, ago: writeDuration(to.agoMs) } : { by, partition, to };
    }
    case 'cut':
      return step.link;
    case 'slow':
      return { link: step.link, delay: writeDuration(step.delayMs) };
    case 'heal':
      return step.target;
    case 'alter':
      return { topic: step.topic, ...step.settings };
    case 'elect':
      return { topic: step.topic, partition: step.partition, type: step.election };
    default: {
      if ('brokers' in step) return step.brokers.length === 1 ? step.brokers[0] : step.brokers;
      const { type: _, ...fields } = step;
      return fields;
    }
  }
}
