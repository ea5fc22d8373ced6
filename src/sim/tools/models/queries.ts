import { ordersAfter } from './orders.ts';
import { HANDLER_NAMES, paymentsAfter } from './payments.ts';
import type { Past } from './service.ts';
import { statusesAfter } from './statuses.ts';

/** A run with the models of an application beside it, for a query to read. Each is worked out only when asked for. */
export function withModels<Run extends Past>(run: Run): object {
  return {
    ...run,
    get payments() {
      return Object.fromEntries(HANDLER_NAMES.map((name) => [name, paymentsAfter(run, name)]));
    },
    get orders() {
      return ordersAfter(run);
    },
    get statuses() {
      return statusesAfter(run);
    },
  };
}
