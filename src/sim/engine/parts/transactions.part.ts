import { BROKER_HANDLERS, BROKER_HOOKS } from '../nodes/broker/transactions.ts';
import { CONSUMER_HANDLERS } from '../nodes/consumer/transactions.ts';
import { GROUP_HANDLERS } from '../nodes/coordinator/transactions.ts';
import { createTransactions, PRODUCER_HANDLERS } from '../nodes/producer/transactions.ts';
import { TRANSACTION_COORDINATOR_ROLE } from '../nodes/transaction-coordinator/coordinator.ts';

export const transactions = {
  coordinator: TRANSACTION_COORDINATOR_ROLE,
  /** What each other role gains. */
  handlers: {
    broker: BROKER_HANDLERS,
    producer: PRODUCER_HANDLERS,
    consumer: CONSUMER_HANDLERS,
    groups: GROUP_HANDLERS,
  },
  brokerHooks: BROKER_HOOKS,
  createClient: createTransactions,
};
