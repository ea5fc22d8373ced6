import { hasElr } from './experiment/features.ts';
import { OFFSETS_TOPIC } from './experiment/internal-topics.ts';
import { LIMITS } from './experiment/limits.ts';
import { resolveBrokerSettings } from './experiment/settings.ts';

import type { Experiment } from './experiment/types.ts';
import { required } from './kernel/assert.ts';
import { addNode, createKernel } from './kernel/kernel.ts';
import type { Address, Rules } from './kernel/state.ts';
import { BROKER_ROLE } from './nodes/broker/broker.ts';
import { CONTROLLER_ROLE, firstRecords } from './nodes/controller/controller.ts';
import { PRODUCER_ROLE } from './nodes/producer/producer.ts';
import { trace } from './observe/trace.ts';
import { onFact, onNote } from './observe/watch.ts';
import { cleanLog, partFor } from './parts/parts.ts';
import type { PartitionId } from './protocol/facts.ts';
import { CONTROLLER, COORDINATOR, coordinatorOn } from './protocol/messages.ts';
import { type Image, shardOf } from './protocol/metadata.ts';
import { memberOn } from './protocol/quorum.ts';
import { ROUTES } from './protocol/routes.ts';
import { runUntil, scheduleScript } from './steps/script.ts';
import type { RunOptions, World } from './world.ts';

/** Puts the roles together. Only its companions beside it know them too. */

/** The moment at which the cluster has settled and no step has run. */
export const BEFORE_START_MS = -1;
/** Time for the first fetches to reach their leaders before the first step. */
const WARM_UP_MS = 1000;

const RULES: Rules = {
  routes: ROUTES,
  subjectOf: (message: { partition?: PartitionId }) => message.partition,
  onFact,
  onNote,
  onSent: trace,
};

export function createWorld(
  experiment: Experiment,
  options: RunOptions,
  keeps: 'nothing' | 'facts' | 'messages',
): World {
  const { brokers, producers, consumers } = experiment;
  const { seed = experiment.seed, latencyScale = 1, stepIdleTime = false, maxEvents = LIMITS.events } = options;
  const config = Object.freeze(resolveBrokerSettings(experiment.config));
  const groups = [...new Set(consumers.map(({ group }) => group))];
  const clients = { producer: new Map<string, Address>(), consumer: new Map<string, Address>() };
  let lastAddress = COORDINATOR;
  for (const { name } of producers) clients.producer.set(name, --lastAddress);
  for (const { name } of consumers) clients.consumer.set(name, --lastAddress);
  const world: World = createKernel(RULES, { seed, latencyScale, stepIdleTime }, -WARM_UP_MS, {
    experiment: Object.freeze({ ...experiment }),
    config,
    maxEvents,
    journal: Object.freeze({
      facts: keeps === 'nothing' ? null : [],
      messages: keeps === 'messages' ? [] : null,
      marks: new Map(),
    }),
    clients: Object.freeze(clients),
    // Nodes need the kernel, so this is filled in next.
    controller: {} as Image,
    committed: { offset: 0, epoch: 0 },
    members: new Map(),
    quorum: null,
    coordinators: new Map(),
    transactionCoordinators: [],
    brokers: new Map(),
    producers: new Map(),
    consumers: new Map(),
    eventCount: 0,
    nextStep: 0,
    endMs: null,
    records: [],
    decisions: new Map(),
    doubted: [],
    reached: new Map(groups.map((name) => [name, new Map()])),
    messageCount: 0,
    currentRows: 0,
    markedRows: 0,
    lastMark: '',
  });
  const quorum = partFor(experiment, 'quorum');
  const image = quorum ? quorum.add(world) : addLoneController(world);
  const homes = groups.map((name) => Object.freeze([name, shardOf(image, OFFSETS_TOPIC, name)?.id ?? null] as const));
  const groupRoles = partFor(experiment, 'groups');
  const addCoordinator = (address: Address): void => {
    if (!groupRoles) return;
    const setup = { config, homes };
    world.coordinators.set(address, addNode(world, address, 'coordinator', groupRoles.coordinator, setup));
  };
  addCoordinator(COORDINATOR);
  for (const { id } of brokers) {
    const tenants = new Map(image.topics.has(OFFSETS_TOPIC) ? [[OFFSETS_TOPIC, coordinatorOn(id)]] : []);
    for (const address of tenants.values()) addCoordinator(address);
    const controller = quorum ? memberOn(id) : CONTROLLER;
    const setup = { id, config, controller, tenants, cleanLog, image, producers: [...clients.producer.values()] };
    world.brokers.set(id, addNode(world, id, `broker:${id}`, BROKER_ROLE, setup, world.hosts.get(memberOn(id))));
  }
  const placeAsOther = partFor(experiment, 'partitioners');
  for (const [id, spec] of producers.entries()) {
    const address = required(clients.producer, spec.name);
    world.producers.set(
      spec.name,
      addNode(world, address, `producer:${spec.name}`, PRODUCER_ROLE, { ...spec, id, image, placeAsOther }),
    );
  }
  if (groupRoles) {
    for (const spec of consumers) {
      const address = required(clients.consumer, spec.name);
      const setup = { ...spec, image };
      world.consumers.set(spec.name, addNode(world, address, `consumer:${spec.name}`, groupRoles.consumer, setup));
    }
  }
  partFor(experiment, 'transactions')?.add(world, image);
  scheduleScript(world);
  runUntil(world, BEFORE_START_MS);
  // The warm-up is no part of the story.
  world.journal.facts?.splice(0);
  world.journal.messages?.splice(0);
  world.factCount = world.messageCount = 0;
  return world;
}

function addLoneController(world: World): Image {
  const { experiment, config } = world;
  const setup = { config, log: firstRecords(experiment, config), hasElr: hasElr(experiment) };
  const controller = addNode(world, CONTROLLER, 'controller', CONTROLLER_ROLE, setup);
  world.controller = controller;
  return controller.image;
}
