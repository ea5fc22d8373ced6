import { hasElr } from '../experiment/features.ts';
import { nodeIdsOf } from '../experiment/nodes.ts';
import { addNode } from '../kernel/kernel.ts';
import { firstRecords } from '../nodes/controller/controller.ts';
import { BOOTSTRAP_ROLE } from '../nodes/controller/quorum/bootstrap.ts';
import { firstLog, MEMBER_ROLE } from '../nodes/controller/quorum/member.ts';
import { QUORUM_OBSERVER } from '../observe/quorum.ts';
import { CONTROLLER } from '../protocol/messages.ts';
import type { Image } from '../protocol/metadata.ts';
import { memberOn } from '../protocol/quorum.ts';
import type { World } from '../world.ts';

/** Every controller and broker has a member of the quorum in its process. */
function add(world: World): Image {
  const { experiment, config } = world;
  const { log, image } = firstLog(firstRecords(experiment, config));
  const voters = Object.freeze((experiment.controllers ?? []).map(({ id }) => id));
  const nodes = Object.freeze(nodeIdsOf(experiment));
  addNode(world, CONTROLLER, 'controller', BOOTSTRAP_ROLE, { image, controller: memberOn(voters[0] as number) });
  for (const id of nodes) {
    const setup = {
      id,
      voters,
      nodes,
      config,
      hasElr: hasElr(experiment),
      log,
      image,
      isBroker: image.brokers.has(id),
    };
    const name = `${voters.includes(id) ? 'controller' : 'broker'}:${id}`;
    world.members.set(id, addNode(world, memberOn(id), name, MEMBER_ROLE, setup));
  }
  world.controller = image;
  world.quorum = QUORUM_OBSERVER;
  world.committed = { offset: image.offset, epoch: log[0]?.epoch ?? 0 };
  return image;
}

export const quorum = { add };
