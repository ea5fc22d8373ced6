import {
  type Experiment,
  NEVER,
  resolveBrokerSettings,
  resolveTopicSettings,
  type Step,
  type TopicSettings,
} from '@offset-zero/sim';

/** Shorter durations belong to the protocol (sessions, timeouts, the margins around them), and stay as they are. */
const LEAST_SCALED_MS = 60_000;
const LEAST_RESULT_MS = 1000;
const LEAST_CHECK_INTERVAL_MS = 500;
const TOPIC_DURATIONS = ['retention.ms', 'segment.ms', 'delete.retention.ms'] as const;

/** Divides the long waits and ages, and the settings that they are measured against, defaults included. */
export function scaleTime(experiment: Experiment, factor: number): Experiment {
  const scaled = (ms: number): number =>
    ms < LEAST_SCALED_MS || ms === NEVER ? ms : Math.max(LEAST_RESULT_MS, Math.round(ms / factor));
  const interval = (ms: number): number => Math.min(ms, Math.max(LEAST_CHECK_INTERVAL_MS, Math.round(ms / factor)));
  const scaledSettings = (settings: Partial<TopicSettings>): Partial<TopicSettings> =>
    Object.fromEntries(
      TOPIC_DURATIONS.flatMap((name) => (settings[name] === undefined ? [] : [[name, scaled(settings[name])]])),
    );
  const scaledStep = (step: Step): Step => {
    if (step.type === 'wait') return { ...step, ms: scaled(step.ms) };
    if (step.type === 'consume') return { ...step, everyMs: scaled(step.everyMs) };
    if (step.type === 'stall') return { ...step, forMs: scaled(step.forMs) };
    if (step.type === 'alter') return { ...step, settings: { ...step.settings, ...scaledSettings(step.settings) } };
    if (step.type === 'seek' && typeof step.to === 'object') return { ...step, to: { agoMs: scaled(step.to.agoMs) } };
    if (step.type !== 'send') return step;
    return {
      ...step,
      ...(step.ageMs && { ageMs: scaled(step.ageMs) }),
      ...(step.everyMs && { everyMs: scaled(step.everyMs) }),
    };
  };
  const broker = resolveBrokerSettings(experiment.config);
  return {
    ...experiment,
    config: {
      ...experiment.config,
      'log.retention.check.interval.ms': interval(broker['log.retention.check.interval.ms']),
      'log.cleaner.backoff.ms': interval(broker['log.cleaner.backoff.ms']),
      'leader.imbalance.check.interval.seconds': Math.ceil(
        scaled(broker['leader.imbalance.check.interval.seconds'] * 1000) / 1000,
      ),
    },
    topics: experiment.topics.map((topic) => ({
      ...topic,
      settings: { ...topic.settings, ...scaledSettings(resolveTopicSettings(topic.settings, broker)) },
    })),
    steps: experiment.steps.map(scaledStep),
    actions: experiment.actions.map(({ atMs, step }) => ({ atMs: scaled(atMs), step: scaledStep(step) })),
    settleMs: scaled(experiment.settleMs),
  };
}
