import { DEFAULT_SETTLE_MS } from '../../engine/experiment/limits.ts';
import { ACTIVE_CONTROLLER, ACTIVE_CONTROLLER_NAME } from '../../engine/experiment/nodes.ts';
import type { Experiment, Step } from '../../engine/experiment/types.ts';
import { type FieldKind, fieldsOf, kindOf } from '../../engine/steps/kinds.ts';
import { writeDuration } from './duration.ts';

/** An experiment as its file has it, before it becomes YAML or a link. */
export function experimentData(experiment: Experiment): Record<string, unknown> {
  const { format, seed, brokers, config, topics, producers, consumers, steps, actions, settleMs, expect } = experiment;
  const { controllers } = experiment;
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
    ...(experiment.features && { features: experiment.features }),
    brokers: plainBrokers ? brokers.length : brokers,
    ...(controllers && { controllers: controllers.map((node) => (node.rack === null ? node.id : node)) }),
    topics: Object.fromEntries(topics.map(({ name, replicas, settings }) => [name, { replicas, ...settings }])),
    ...Object.fromEntries(Object.entries(sections).filter(([, section]) => Object.keys(section).length > 0)),
    settle: settleMs === DEFAULT_SETTLE_MS ? undefined : writeDuration(settleMs),
  };
}

/** A step as its file has it. */
export function stepData(step: Step): Record<string, unknown> {
  const entries = fieldsOf(step.type).flatMap(([key, { is, as = key }]) => entriesFor(as, is, step[key as keyof Step]));
  return { [step.type]: kindOf(step.type).bare === 'always' ? entries[0]?.[1] : Object.fromEntries(entries) };
}

function entriesFor(name: string, kind: FieldKind, value: unknown): [string, unknown][] {
  if (value === undefined || (kind === 'key' && value === null)) return [];
  if (kind === 'duration') return [[name, writeDuration(value as number)]];
  if (kind === 'topic-settings') return Object.entries(value as object);
  if (kind === 'seek-target' && typeof value === 'object')
    return entriesFor('ago', 'duration', (value as { agoMs: number }).agoMs);
  if (kind !== 'brokers' && kind !== 'link' && kind !== 'heal-target') return [[name, value]];
  const nodes = [value].flat().map((id) => (id === ACTIVE_CONTROLLER ? ACTIVE_CONTROLLER_NAME : id));
  return [[name, nodes.length === 1 ? nodes[0] : nodes]];
}
