import { receiveIsrDecision } from '../broker/metadata.ts';
import type { Broker, IsrProposal, Replica } from '../broker/state.ts';
import { required } from '../core/events.ts';
import { transmit } from '../core/network.ts';
import type { World } from '../core/world.ts';
import { changePartition } from './election.ts';
import { publish } from './publish.ts';

export interface AlterIsrRequest {
  broker: Broker;
  replica: Replica;
  proposal: IsrProposal;
}

/** Only the controller changes the ISR, and only for a leader that has seen its latest change. */
export function receiveIsrProposal(world: World, request: AlterIsrRequest): void {
  const { broker, replica, proposal } = request;
  const { controller } = world;
  if (broker.isolatedBy !== null) return;
  const state = required(controller.partitions, replica.partition);
  const isCurrent = state.leader === broker.id && state.partitionEpoch === proposal.partitionEpoch;
  const allActive = proposal.isr.every((id) => controller.image.activeBrokers.has(id));
  if (isCurrent && allActive && changePartition(world, state, { reason: proposal.reason, isr: proposal.isr })) {
    publish(world);
  } else {
    transmit(world, controller, broker, { kind: 'metadata' }, receiveIsrDecision, request);
  }
}
