import { OFFSETS_TOPIC, OFFSETS_TOPIC_SETTINGS } from '../../experiment/internal-topics.ts';
import { type BrokerSettings, resolveTopicSettings } from '../../experiment/settings.ts';
import type { Experiment } from '../../experiment/types.ts';
import { required } from '../../kernel/assert.ts';
import { FOREVER } from '../../kernel/timers.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { MessageOf, ToController } from '../../protocol/messages.ts';
import { isActive, type MetadataRecord, shardOf } from '../../protocol/metadata.ts';
import { addPartitions, alterTopic, electOnRequest, electOnSchedule, newPartition } from './admin.ts';
import { changePartition } from './election.ts';
import { onMetadataFetch, onMetadataRequest, publish, replay, takeImage } from './metadata-log.ts';
import { reassign } from './reassignment.ts';
import { checkSessions, onBeginShutdown, onEndShutdown, onHeartbeat, onRegister, onUnfence } from './sessions.ts';
import type { Controller } from './state.ts';

/** unclean.leader.election.interval.ms */
const UNCLEAN_CHECK_MS = 300_000;
/** The controller looks for expired sessions eight times in each timeout. */
const SESSION_CHECKS_PER_TIMEOUT = 8;

/** The metadata log of a healthy cluster with the experiment's topics. */
export function firstRecords({ brokers, topics }: Experiment, config: BrokerSettings): MetadataRecord[] {
  const log: MetadataRecord[] = brokers.map(({ id, rack }) => ({
    broker: { id, rack, incarnation: 0, status: 'active' },
  }));
  for (const { name, replicas, settings: given } of topics) {
    const overrides = name === OFFSETS_TOPIC ? { ...OFFSETS_TOPIC_SETTINGS, ...given } : given;
    const states = replicas.map((ids, index) => newPartition(name, index, ids, ids, null));
    const settings = Object.freeze(resolveTopicSettings(overrides, config));
    log.push({ topic: { name, settings, overrides, partitions: states.map(({ id }) => id) } });
    for (const partition of states) log.push({ partition });
  }
  return log;
}

function create(ctx: Context, { config, log, hasElr }: Pick<Controller, 'config' | 'log' | 'hasElr'>): Controller {
  const tables = replay(log);
  // The brokers have been sending heartbeats all along.
  const heardAtMs = new Map([...tables.brokers.keys()].map((id) => [id, FOREVER]));
  const controller = { config, hasElr, ...tables, image: takeImage(tables), heardAtMs, watchers: [] };
  const checkMs = Math.ceil(config['broker.session.timeout.ms'] / SESSION_CHECKS_PER_TIMEOUT);
  ctx.startMidPeriod(ctx.timer(checkMs, checkSessions), controller, 1);
  if (config['auto.leader.rebalance.enable']) {
    const balanceMs = config['leader.imbalance.check.interval.seconds'] * 1000;
    ctx.start(ctx.timer(balanceMs, electOnSchedule), [controller, 'preferred']);
  }
  ctx.start(ctx.timer(UNCLEAN_CHECK_MS, electOnSchedule), [controller, 'unclean']);
  return controller;
}

/** Only the controller changes the ISR, and only for a leader that has seen its latest change. */
function onAlterIsr(ctx: Context, controller: Controller, request: MessageOf<'alter-isr'>): void {
  const { partition, id, isr, reason } = request;
  const state = required(controller.partitions, partition);
  const isCurrent = state.leader === ctx.sender && state.partitionEpoch === request.partitionEpoch;
  const allActive = isr.every((member) => isActive(controller, member));
  if (isCurrent && allActive && changePartition(ctx, controller, state, { reason, isr })) publish(ctx, controller);
  else ctx.send(ctx.sender, { type: 'alter-isr-refusal', partition, id });
}

/** As with metadata, the broker that a client asks is assumed to have the controller's current image. */
function onFindCoordinator(ctx: Context, { image }: Controller, { topic, key }: MessageOf<'find-coordinator'>): void {
  ctx.send(ctx.sender, { type: 'find-coordinator-response', broker: shardOf(image, topic, key)?.leader ?? null });
}

const handlers: Handlers<Controller, ToController, 'add-partitions' | 'alter' | 'elect' | 'reassign'> = {
  register: onRegister,
  'broker-heartbeat': onHeartbeat,
  unfence: onUnfence,
  'begin-shutdown': onBeginShutdown,
  'end-shutdown': onEndShutdown,
  'alter-isr': onAlterIsr,
  'metadata-fetch': onMetadataFetch,
  'metadata-request': onMetadataRequest,
  'find-coordinator': onFindCoordinator,
  'metadata-watch': (ctx, { watchers }) => watchers.push(ctx.sender),
  'add-partitions': addPartitions,
  alter: alterTopic,
  elect: electOnRequest,
  reassign,
};

export const CONTROLLER_ROLE = { isServer: true, handlers, create };
