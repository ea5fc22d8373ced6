import { checkFollowerLag } from '../broker/isr.ts';
import { periodicTasksOf } from '../broker/lifecycle.ts';
import { applyImage } from '../broker/metadata.ts';
import type { Broker } from '../broker/state.ts';
import { checkpointWatermarks, cleanLogs, enforceRetention } from '../broker/storage.ts';
import { onGroupHeartbeat } from '../consumer/group.ts';
import { refreshConsumerMetadata } from '../consumer/metadata.ts';
import { autoCommit } from '../consumer/positions.ts';
import type { Group } from '../consumer/state.ts';
import { createPartition, electOnSchedule } from '../controller/admin.ts';
import { takeImage } from '../controller/publish.ts';
import { checkSessions, onHeartbeat } from '../controller/sessions.ts';
import type { Controller } from '../controller/state.ts';
import { required } from '../core/events.ts';
import { actorOf, draw } from '../core/random.ts';
import { createTimer, startTimer, type Timer } from '../core/timer.ts';
import type { RunOptions, World } from '../core/world.ts';
import { LIMITS } from '../experiment/limits.ts';
import {
  resolveBrokerSettings,
  resolveConsumerSettings,
  resolveProducerSettings,
  resolveTopicSettings,
} from '../experiment/settings.ts';
import type { BrokerSpec, ConsumerSpec, Experiment, ProducerSpec } from '../experiment/types.ts';
import { onMetadataTooOld, openSocket } from '../producer/connections.ts';
import type { Connection, Producer } from '../producer/state.ts';
import { runUntil, scheduleScript } from './script.ts';

/** The moment at which the cluster has settled and no step has run. */
export const BEFORE_START_MS = -1;
/** Time for the first fetches to reach their leaders before the first step. */
const WARM_UP_MS = 1000;
/** unclean.leader.election.interval.ms */
const UNCLEAN_CHECK_MS = 300_000;
/** The controller looks for expired sessions eight times in each timeout. */
const SESSION_CHECKS_PER_TIMEOUT = 8;

export function createWorld(experiment: Experiment, options: RunOptions, traceMessages: boolean): World {
  const world: World = {
    experiment: Object.freeze({ ...experiment }),
    config: Object.freeze(resolveBrokerSettings(experiment.config)),
    seed: options.seed ?? experiment.seed,
    latencyScale: options.latencyScale ?? 1,
    stepIdleTime: options.stepIdleTime ?? false,
    maxEvents: options.maxEvents ?? LIMITS.events,
    journal: Object.freeze({ facts: [], messages: traceMessages ? [] : null, marks: new Map() }),
    nowMs: -WARM_UP_MS,
    order: 0,
    cause: null,
    queue: [],
    nextOrder: 0,
    timerCount: 0,
    eventCount: 0,
    factCount: 0,
    messageCount: 0,
    currentRows: 0,
    markedRows: 0,
    nextStep: 0,
    endMs: null,
    // Its timers need the world, so it is filled in next.
    controller: {} as Controller,
    brokers: new Map(),
    producers: new Map(),
    consumers: new Map(),
    groups: new Map(),
    records: [],
  };
  world.controller = createController(world);
  for (const spec of experiment.brokers) addBroker(world, spec);
  addTopics(world);
  for (const spec of experiment.producers) addProducer(world, spec);
  for (const spec of experiment.consumers) addConsumer(world, spec);
  for (const broker of world.brokers.values()) applyImage(world, broker, world.controller.image);
  scheduleScript(world);
  runUntil(world, BEFORE_START_MS);
  // The warm-up is no part of the story.
  world.journal.facts.length = world.factCount = 0;
  world.journal.messages?.splice(0);
  world.messageCount = 0;
  return world;
}

/** A process that has run for a while is somewhere in each of its periods. */
function startMidPeriod(world: World, timer: Timer, payload: unknown, actor: number, counter: number): void {
  startTimer(world, timer, payload, world.nowMs - draw(world.seed, actor, counter, timer.periodMs));
}

function createController(world: World): Controller {
  const { config } = world;
  const tables = { partitions: new Map(), topics: new Map(), registrations: new Map() };
  const controller: Controller = {
    endpoint: 'controller',
    actor: actorOf('controller'),
    ...tables,
    image: takeImage(tables),
    sessionCheck: createTimer(
      world,
      Math.ceil(config['broker.session.timeout.ms'] / SESSION_CHECKS_PER_TIMEOUT),
      checkSessions,
    ),
    balanceCheck: createTimer(world, config['leader.imbalance.check.interval.seconds'] * 1000, electOnSchedule),
    uncleanCheck: createTimer(world, UNCLEAN_CHECK_MS, electOnSchedule),
  };
  startMidPeriod(world, controller.sessionCheck, null, controller.actor, 1);
  if (config['auto.leader.rebalance.enable']) startTimer(world, controller.balanceCheck, 'preferred');
  startTimer(world, controller.uncleanCheck, 'unclean');
  return controller;
}

function addBroker(world: World, { id, rack }: BrokerSpec): void {
  const { config } = world;
  const broker: Broker = {
    endpoint: `broker:${id}`,
    actor: actorOf(`broker:${id}`),
    id,
    rack,
    status: 'running',
    incarnation: 0,
    downCause: null,
    downedBy: null,
    isolatedBy: null,
    stoppedCleanly: false,
    image: null,
    replicas: new Map(),
    links: new Map(),
    sockets: [],
    task: null,
    heartbeat: createTimer(world, config['broker.heartbeat.interval.ms'], onHeartbeat),
    lagCheck: createTimer(world, Math.floor(config['replica.lag.time.max.ms'] / 2), checkFollowerLag),
    checkpoint: createTimer(world, config['replica.high.watermark.checkpoint.interval.ms'], checkpointWatermarks),
    retentionCheck: createTimer(world, config['log.retention.check.interval.ms'], enforceRetention),
    cleaner: createTimer(world, config['log.cleaner.backoff.ms'], cleanLogs),
  };
  for (const other of world.brokers.values()) {
    const link = { cutBy: null, slowedBy: null, delayMs: 0 };
    broker.links.set(other.id, link);
    other.links.set(id, link);
  }
  world.brokers.set(id, broker);
  for (const [index, timer] of [broker.heartbeat, ...periodicTasksOf(broker)].entries()) {
    startMidPeriod(world, timer, broker, broker.actor, index + 1);
  }
  const lastHeartbeatMs = broker.heartbeat.startMs;
  world.controller.registrations.set(id, { incarnation: 0, status: 'active', lastHeartbeatMs });
}

function addTopics(world: World): void {
  const { controller } = world;
  for (const { name, replicas, settings: given } of world.experiment.topics) {
    const settings = Object.freeze(resolveTopicSettings(given, world.config));
    const partitions = replicas.map((brokers, index) => createPartition(world, name, index, brokers, settings));
    controller.topics.set(name, Object.freeze({ settings, overrides: Object.freeze({ ...given }), partitions }));
  }
  controller.image = takeImage(controller);
}

function addProducer(world: World, { name, settings: given }: ProducerSpec): void {
  const settings = Object.freeze(resolveProducerSettings(given));
  const producer: Producer = {
    endpoint: `producer:${name}`,
    actor: actorOf(`producer:${name}`),
    name,
    id: world.producers.size,
    settings,
    image: world.controller.image,
    metadataAge: createTimer(world, settings['metadata.max.age.ms'], onMetadataTooOld),
    isRefreshing: false,
    refreshNotBeforeMs: 0,
    idleRefreshes: 0,
    queues: new Map(),
    connections: new Map(),
    sticky: new Map(),
    stickyDraws: 0,
    backoffDraws: 0,
    sendAtMs: null,
    wokeAtMs: 0,
    deadlineCheckAtMs: null,
    responsesToDrop: 0,
  };
  for (const broker of world.brokers.values()) {
    const connection: Connection = { producer, broker, socket: null, isConnecting: false, failures: 0, retryAtMs: 0 };
    openSocket(connection);
    producer.connections.set(broker.id, connection);
  }
  startTimer(world, producer.metadataAge, producer);
  world.producers.set(name, producer);
}

function createGroup(name: string): Group {
  return {
    name,
    members: [],
    rebalance: null,
    formsAtMs: 0,
    partitionCount: 0,
    committed: new Map(),
    reached: new Map(),
  };
}

function addConsumer(world: World, { name, topic, group, settings: given }: ConsumerSpec): void {
  const settings = Object.freeze(resolveConsumerSettings(given));
  if (!world.groups.has(group)) world.groups.set(group, createGroup(group));
  world.consumers.set(name, {
    endpoint: `consumer:${name}`,
    actor: actorOf(`consumer:${name}`),
    name,
    topic,
    group: required(world.groups, group),
    settings,
    status: 'outside',
    member: null,
    image: world.controller.image,
    cursors: [],
    fetched: [],
    activity: null,
    seeks: [],
    held: [],
    read: [],
    error: null,
    heartbeat: createTimer(world, settings['heartbeat.interval.ms'], onGroupHeartbeat),
    autoCommit: createTimer(world, settings['auto.commit.interval.ms'], autoCommit),
    metadataAge: createTimer(world, settings['metadata.max.age.ms'], refreshConsumerMetadata),
  });
}
