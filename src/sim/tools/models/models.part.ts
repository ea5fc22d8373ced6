import { ordersAfter } from './orders.ts';
import { HANDLER_NAMES, paymentsAfter } from './payments.ts';
import type { Past } from './service.ts';
import { statusesAfter } from './statuses.ts';

export const models = {
  payments: (run: Past) => Object.fromEntries(HANDLER_NAMES.map((name) => [name, paymentsAfter(run, name)])),
  orders: ordersAfter,
  statuses: statusesAfter,
};
