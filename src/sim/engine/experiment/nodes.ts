import type { Experiment } from './types.ts';

/** Stands in a step, in place of an id, for whichever controller leads when the step is performed. */
export const ACTIVE_CONTROLLER = -1;
/** How a file writes it. */
export const ACTIVE_CONTROLLER_NAME = 'active-controller';

/** The brokers, and then the nodes that are only controllers. */
export function nodeIdsOf({ brokers, controllers = [] }: Pick<Experiment, 'brokers' | 'controllers'>): number[] {
  return [...new Set([...brokers, ...controllers].map(({ id }) => id))];
}
