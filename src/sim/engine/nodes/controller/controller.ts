import { OFFSETS_TOPIC_SETTINGS } from '../../experiment/internal-topics.ts';
import { type BrokerSettings, resolveTopicSettings } from '../../experiment/settings.ts';
import { isInternalTopic } from '../../experiment/transactions.ts';
import type { Experiment } from '../../experiment/types.ts';
import { required } from '../../kernel/assert.ts';
import type { Timer } from '../../kernel/state.ts';
import { FOREVER } from '../../kernel/timers.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { MessageOf, ToController } from '../../protocol/messages.ts';
import { isActive, type MetadataRecord } from '../../protocol/metadata.ts';
import type { AdminStep } from '../../protocol/quorum.ts';
import { addPartitions, alterTopic, electOnRequest, electOnSchedule, newPartition } from './admin.ts';
import { DIRECTORY_HANDLERS, showToClients } from './directory.ts';
import { changePartition } from './election.ts';
import { imageAfter, NO_METADATA, publish, replay } from './metadata-log.ts';
import { reassign } from './reassignment.ts';
import { admit, checkSessions, onBeginShutdown, onHeartbeat, retire, unfence } from './sessions.ts';
import type { Controller, LoneController } from './state.ts';

/** unclean.leader.election.interval.ms */
const UNCLEAN_CHECK_MS = 300_000;
/** The controller looks for expired sessions eight times in each timeout. */
const SESSION_CHECKS_PER_TIMEOUT = 8;

/** The metadata log of a healthy cluster with the experiment's topics. */
export function firstRecords({ brokers, topics, producers }: Experiment, config: BrokerSettings): MetadataRecord[] {
  const log: MetadataRecord[] = brokers.map(({ id, rack }) => ({
    broker: { id, rack, incarnation: 0, status: 'active' },
  }));
  for (const { name, replicas, settings: given } of topics) {
    const overrides = isInternalTopic({ producers }, name) ? { ...OFFSETS_TOPIC_SETTINGS, ...given } : given;
    const states = replicas.map((ids, index) => newPartition(name, index, ids, ids, null));
    const settings = Object.freeze(resolveTopicSettings(overrides, config));
    log.push({ topic: { name, settings, overrides, partitions: states.map(({ id }) => id) } });
    for (const partition of states) log.push({ partition });
  }
  return log;
}

/** The checks that the active controller makes on its own schedule. */
export function startDuties(ctx: Context, controller: Controller): Timer[] {
  const { config } = controller;
  const sessions = ctx.timer(
    Math.ceil(config['broker.session.timeout.ms'] / SESSION_CHECKS_PER_TIMEOUT),
    checkSessions,
  );
  ctx.startMidPeriod(sessions, controller, 1);
  const elections = (periodMs: number, election: 'preferred' | 'unclean'): Timer => {
    const timer = ctx.timer(periodMs, electOnSchedule);
    ctx.start(timer, [controller, election]);
    return timer;
  };
  const balanceMs = config['leader.imbalance.check.interval.seconds'] * 1000;
  const balance = config['auto.leader.rebalance.enable'] ? [elections(balanceMs, 'preferred')] : [];
  return [sessions, ...balance, elections(UNCLEAN_CHECK_MS, 'unclean')];
}

function create(ctx: Context, { config, log, hasElr }: Pick<Controller, 'config' | 'log' | 'hasElr'>): LoneController {
  const tables = replay(log);
  // The brokers have been sending heartbeats all along.
  const heardAtMs = new Map([...tables.brokers.keys()].map((id) => [id, FOREVER]));
  const controller = {
    config,
    hasElr,
    ...tables,
    image: imageAfter(NO_METADATA, log),
    heardAtMs,
    watchers: [],
    publish: broadcast,
  };
  startDuties(ctx, controller);
  return controller;
}

/** Every broker in touch has a fetch waiting at the end of the log. Clients hear only when they next ask. */
function broadcast(ctx: Context, controller: LoneController): void {
  if (controller.image.offset === controller.log.length) return;
  const image = imageAfter(controller.image, controller.log.slice(controller.image.offset));
  for (const id of controller.brokers.keys()) {
    if (ctx.troubleWith(id) === null) ctx.send(id, { type: 'metadata-update', image });
  }
  showToClients(ctx, controller, image);
}

/** Only the controller changes the ISR, and only for a leader that has seen its latest change. */
export function isCurrentProposal(controller: Controller, broker: number, proposal: MessageOf<'alter-isr'>): boolean {
  const { leader, partitionEpoch } = required(controller.partitions, proposal.partition);
  return leader === broker && partitionEpoch === proposal.partitionEpoch;
}

/** A broker that has restarted since the proposal was made may no longer have what its leader saw. */
export function alterIsr(ctx: Context, controller: Controller, proposal: MessageOf<'alter-isr'>): boolean {
  const { partition, isr, incarnations, reason } = proposal;
  const allEligible = isr.every(
    (id, place) => isActive(controller, id) && required(controller.brokers, id).incarnation === incarnations[place],
  );
  const state = required(controller.partitions, partition);
  if (!allEligible || !changePartition(ctx, controller, state, { reason, isr })) return false;
  publish(ctx, controller);
  return true;
}

export const ADMIN_HANDLERS = { 'add-partitions': addPartitions, alter: alterTopic, elect: electOnRequest, reassign };

const handlers: Handlers<LoneController, ToController, AdminStep['type']> = {
  register: (ctx, controller, request) => {
    const image = admit(ctx, controller, ctx.sender, request) ? controller.image : null;
    ctx.send(ctx.sender, { type: 'register-response', image, attempt: request.attempt });
  },
  'broker-heartbeat': onHeartbeat,
  unfence: (ctx, controller) => unfence(ctx, controller, ctx.sender),
  'begin-shutdown': onBeginShutdown,
  'end-shutdown': (ctx, controller) => retire(ctx, controller, ctx.sender),
  'alter-isr': (ctx, controller, proposal) => {
    if (isCurrentProposal(controller, ctx.sender, proposal) && alterIsr(ctx, controller, proposal)) return;
    ctx.send(ctx.sender, { type: 'alter-isr-refusal', partition: proposal.partition, id: proposal.id });
  },
  'metadata-fetch': (ctx, { image }) => ctx.send(ctx.sender, { type: 'metadata-update', image }),
  ...DIRECTORY_HANDLERS,
  ...ADMIN_HANDLERS,
};

export const CONTROLLER_ROLE = { isServer: true, handlers, create };
