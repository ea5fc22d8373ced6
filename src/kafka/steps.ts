import type { Experiment, SendStep, Step } from '@offset-zero/sim';

/** In the order that an outcome lists their sends. */
export function stepsAndActions({ steps, actions }: Experiment): Step[] {
  return [...steps, ...actions.map(({ step }) => step)];
}

export function sendSteps(experiment: Experiment): SendStep[] {
  return stepsAndActions(experiment).filter((step) => step.type === 'send');
}
