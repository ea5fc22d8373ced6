import type { Experiment, Step } from './types.ts';

/** In the order that an outcome lists their sends. */
export function stepsAndActions({ steps, actions }: Experiment): Step[] {
  return [...steps, ...actions.map(({ step }) => step)];
}
