import { loadedPart } from '../../engine/parts/parts.ts';
import type { Past } from './service.ts';
import { PARTS } from './whole.ts';

/** A run with the models of an application beside it, for a query to read. Each is worked out only when asked for. */
export function withModels<Run extends Past>(run: Run): object {
  return {
    ...run,
    get payments() {
      return loadedPart(PARTS, 'models').payments(run);
    },
    get orders() {
      return loadedPart(PARTS, 'models').orders(run);
    },
    get statuses() {
      return loadedPart(PARTS, 'models').statuses(run);
    },
  };
}
