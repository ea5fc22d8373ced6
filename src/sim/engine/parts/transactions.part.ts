import { TRANSACTIONS_TOPIC } from '../experiment/internal-topics.ts';
import { transactionalIdsOf } from '../experiment/transactions.ts';
import { required } from '../kernel/assert.ts';
import { addNode } from '../kernel/kernel.ts';
import type { Address, Handler } from '../kernel/state.ts';
import { PRODUCER_ID_STRIDE } from '../log/idempotence.ts';
import { BROKER_HANDLERS, BROKER_HOOKS } from '../nodes/broker/transactions.ts';
import { CONSUMER_HANDLERS } from '../nodes/consumer/transactions.ts';
import { GROUP_HANDLERS } from '../nodes/coordinator/transactions.ts';
import { createTransactions, PRODUCER_HANDLERS } from '../nodes/producer/transactions.ts';
import { TRANSACTION_COORDINATOR_ROLE } from '../nodes/transaction-coordinator/coordinator.ts';
import { transactionCoordinatorOn } from '../protocol/messages.ts';
import type { Image } from '../protocol/metadata.ts';
import type { World } from '../world.ts';

/** Adds transactions to a cluster that has not run yet. */
function add(world: World, image: Image): void {
  const { config, brokers, clients, experiment } = world;
  const extend = (addresses: Iterable<Address>, handlers: Readonly<Record<string, Handler>>): void => {
    for (const address of addresses) {
      const host = required(world.hosts, address);
      Object.assign(host, { handlers: Object.freeze({ ...host.handlers, ...handlers }) });
    }
  };
  extend(clients.producer.values(), PRODUCER_HANDLERS);
  extend(clients.consumer.values(), CONSUMER_HANDLERS);
  extend(brokers.keys(), BROKER_HANDLERS);
  extend(world.coordinators.keys(), GROUP_HANDLERS);
  for (const broker of brokers.values()) broker.transactions = BROKER_HOOKS;
  for (const producer of world.producers.values()) {
    if (producer.settings['transactional.id']) producer.transactions = createTransactions();
  }

  const transactionalIds = transactionalIdsOf(experiment);
  if (transactionalIds.length === 0) return;
  for (const [index, broker] of (image.topics.has(TRANSACTIONS_TOPIC) ? [...brokers.keys()] : [null]).entries()) {
    const address = transactionCoordinatorOn(broker);
    const nextProducerId = PRODUCER_ID_STRIDE / 2 + index;
    const setup = { config, address, broker, transactionalIds, image, nextProducerId };
    world.transactionCoordinators.push(
      addNode(world, address, 'transaction-coordinator', TRANSACTION_COORDINATOR_ROLE, setup),
    );
    if (broker !== null) required(brokers, broker).tenants.set(TRANSACTIONS_TOPIC, address);
  }
}

export const transactions = { add };
