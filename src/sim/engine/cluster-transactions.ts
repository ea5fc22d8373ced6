import { TRANSACTIONS_TOPIC } from './experiment/internal-topics.ts';
import { transactionalIdsOf } from './experiment/transactions.ts';
import { required } from './kernel/assert.ts';
import { addNode } from './kernel/kernel.ts';
import type { Address, Handler } from './kernel/state.ts';
import { PRODUCER_ID_STRIDE } from './log/idempotence.ts';
import type { transactions } from './parts/transactions.part.ts';
import { transactionCoordinatorOn } from './protocol/messages.ts';
import type { Image } from './protocol/metadata.ts';
import type { World } from './world.ts';

/** Adds transactions to a cluster that has not run yet. */
export function addTransactions(world: World, image: Image, part: typeof transactions): void {
  const { config, brokers, clients, experiment } = world;
  const extend = (addresses: Iterable<Address>, handlers: Readonly<Record<string, Handler>>): void => {
    for (const address of addresses) {
      const host = required(world.hosts, address);
      Object.assign(host, { handlers: Object.freeze({ ...host.handlers, ...handlers }) });
    }
  };
  extend(clients.producer.values(), part.handlers.producer);
  extend(clients.consumer.values(), part.handlers.consumer);
  extend(brokers.keys(), part.handlers.broker);
  extend(world.coordinators.keys(), part.handlers.groups);
  for (const broker of brokers.values()) broker.transactions = part.brokerHooks;
  for (const producer of world.producers.values()) {
    if (producer.settings['transactional.id']) producer.transactions = part.createClient();
  }

  const transactionalIds = transactionalIdsOf(experiment);
  if (transactionalIds.length === 0) return;
  for (const [index, broker] of (image.topics.has(TRANSACTIONS_TOPIC) ? [...brokers.keys()] : [null]).entries()) {
    const address = transactionCoordinatorOn(broker);
    const nextProducerId = PRODUCER_ID_STRIDE / 2 + index;
    const setup = { config, address, broker, transactionalIds, image, nextProducerId };
    world.transactionCoordinators.push(addNode(world, address, 'transaction-coordinator', part.coordinator, setup));
    if (broker !== null) required(brokers, broker).tenants.set(TRANSACTIONS_TOPIC, address);
  }
}
