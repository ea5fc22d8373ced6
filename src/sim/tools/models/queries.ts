import type { Past } from './service.ts';
import { PARTS } from './whole.ts';

/** A run with the models of an application beside it, for a query to read. Each is worked out only when asked for. */
export function withModels<Run extends Past>(run: Run): object {
  return {
    ...run,
    get payments() {
      return PARTS.models.payments(run);
    },
    get orders() {
      return PARTS.models.orders(run);
    },
    get statuses() {
      return PARTS.models.statuses(run);
    },
  };
}
