import { partitionId } from '../controller/state.ts';
import { after, eachWithCause, emit, required } from '../core/events.ts';
import type { FactValues } from '../core/facts.ts';
import { lastTickMs, startTimer, stopTimer, wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { assignPartitions } from './assignors.ts';
import { autoCommit } from './positions.ts';
import { abandonHeld } from './processing.ts';
import { endActivity, onAssigned } from './reading.ts';
import type { Consumer, Cursor, Group, Member } from './state.ts';

/** Membership and rebalancing under the classic protocol. The coordinator never fails and answers at once. */

/** Finding the coordinator, joining and syncing. */
export const JOIN_MS = 200;

const isCooperative = ({ settings }: Consumer): boolean =>
  settings['partition.assignment.strategy'] === 'cooperative-sticky';

export function join(world: World, consumer: Consumer): void {
  if (consumer.member) return;
  const { group } = consumer;
  const initialDelayMs = group.members.length === 0 ? world.config['group.initial.rebalance.delay.ms'] : 0;
  consumer.status = 'member';
  consumer.member = { consumer, hasRejoined: true, silence: null };
  consumer.image = world.controller.image;
  group.members.push(consumer.member);
  group.formsAtMs = Math.max(group.formsAtMs, world.nowMs + JOIN_MS + initialDelayMs);
  for (const timer of [consumer.heartbeat, consumer.metadataAge, consumer.autoCommit])
    startTimer(world, timer, consumer);
  emit(world, { type: 'consumer-joined', consumer: consumer.name, group: group.name });
  beginRebalance(world, group, 'joined');
  after(world, group.formsAtMs - world.nowMs, tryToFinishRebalance, group);
}

/** The other members hear of it only in the answer to their next heartbeat. */
export function beginRebalance(world: World, group: Group, reason: FactValues['rebalance-started']['reason']): void {
  group.rebalance ??= emit(world, { type: 'rebalance-started', group: group.name, reason });
  for (const { consumer } of group.members) wake(world, consumer.heartbeat);
}

export function onGroupHeartbeat(world: World, consumer: Consumer): void {
  if (consumer.group.rebalance !== null && consumer.member?.hasRejoined === false) rejoin(world, consumer);
}

export function rejoin(world: World, consumer: Consumer): void {
  if (!consumer.member) return;
  world.cause = consumer.group.rebalance;
  autoCommit(world, consumer);
  if (!isCooperative(consumer)) revoke(world, consumer, consumer.cursors);
  consumer.member.hasRejoined = true;
  tryToFinishRebalance(world, consumer.group);
}

function dropCursors(consumer: Consumer, dropped: readonly Cursor[]): void {
  for (const cursor of dropped) cursor.request = null;
  consumer.fetched = consumer.fetched.filter(({ cursor }) => !dropped.includes(cursor));
  consumer.cursors = consumer.cursors.filter((cursor) => !dropped.includes(cursor));
}

function revoke(world: World, consumer: Consumer, cursors: readonly Cursor[]): void {
  if (cursors.length === 0) return;
  const partitions = cursors.map((cursor) => cursor.partition);
  emit(world, { type: 'partitions-revoked', consumer: consumer.name, group: consumer.group.name, partitions });
  dropCursors(consumer, cursors);
}

function tryToFinishRebalance(world: World, group: Group): void {
  const { rebalance } = group;
  if (rebalance === null || world.nowMs < group.formsAtMs || group.members.some((member) => !member.hasRejoined))
    return;
  group.rebalance = null;
  // Assignors order members by id, which is the client id, a dash and a random suffix.
  const consumers = group.members
    .map((member) => member.consumer)
    .sort((a, b) => (`${a.name}-` < `${b.name}-` ? -1 : 1));
  const [first] = consumers;
  if (!first) return;
  for (const member of group.members) member.hasRejoined = false;
  for (const consumer of consumers) consumer.image = world.controller.image;
  group.partitionCount = required(first.image.topics, first.topic).partitions.length;
  const owned = consumers.map(({ cursors }) => cursors.map((cursor) => cursor.index));
  const targets = assignPartitions(first.settings['partition.assignment.strategy'], owned, group.partitionCount);
  const stillOwned = new Set(owned.flat());
  const yielding: Consumer[] = [];
  world.cause = rebalance;
  eachWithCause(world, consumers.entries(), ([place, consumer]) => {
    const target = targets[place] ?? [];
    const leaving = consumer.cursors.filter((cursor) => !target.includes(cursor.index));
    if (leaving.length > 0) {
      // The client makes no commit here, so the next owner repeats what was read during the rebalance.
      revoke(world, consumer, leaving);
      yielding.push(consumer);
    }
    // A partition that another member still owns is handed over in a second round.
    assign(
      world,
      consumer,
      target.filter((index) => !stillOwned.has(index)),
    );
  });
  if (yielding.length > 0) beginRebalance(world, group, 'handover');
  for (const consumer of yielding) rejoin(world, consumer);
  eachWithCause(world, consumers, (consumer) => onAssigned(world, consumer));
}

function assign(world: World, consumer: Consumer, added: readonly number[]): void {
  for (const index of added) {
    const partition = partitionId(consumer.topic, index);
    consumer.cursors.push({ consumer, partition, index, position: null, reset: null, request: null, error: null });
  }
  consumer.cursors.sort((a, b) => a.index - b.index);
  const partitions = consumer.cursors.map((cursor) => cursor.partition);
  emit(world, { type: 'partitions-assigned', consumer: consumer.name, group: consumer.group.name, partitions });
  for (const timer of [consumer.heartbeat, consumer.autoCommit]) startTimer(world, timer, consumer);
  wake(world, consumer.autoCommit);
}

function shutDown(world: World, consumer: Consumer, status: 'closed' | 'crashed'): void {
  endActivity(world, consumer);
  abandonHeld(world, consumer);
  consumer.status = status;
  consumer.member = null;
  dropCursors(consumer, consumer.cursors);
  for (const timer of [consumer.heartbeat, consumer.metadataAge, consumer.autoCommit]) stopTimer(timer);
  onAssigned(world, consumer);
}

export function closeConsumer(world: World, consumer: Consumer): void {
  const { member } = consumer;
  if (!member) return;
  autoCommit(world, consumer);
  shutDown(world, consumer, 'closed');
  removeMember(world, member, 'closed');
}

/** No commit and no goodbye: the partitions stay with the dead member until its session times out. */
export function crashConsumer(world: World, consumer: Consumer): void {
  const { member, group } = consumer;
  if (!member) return;
  const sessionTimeoutMs = consumer.settings['session.timeout.ms'];
  const leftMs = lastTickMs(world, consumer.heartbeat) + sessionTimeoutMs - world.nowMs;
  emit(world, { type: 'consumer-crashed', consumer: consumer.name, group: group.name, sessionTimeoutMs });
  member.hasRejoined = false;
  member.silence = { partitions: consumer.cursors.map((cursor) => cursor.index), expiresAtMs: world.nowMs + leftMs };
  shutDown(world, consumer, 'crashed');
  after(world, leftMs, expireSession, member);
}

function expireSession(world: World, member: Member): void {
  removeMember(world, member, 'session-expired');
}

function removeMember(world: World, member: Member, reason: FactValues['consumer-left']['reason']): void {
  const { group, name } = member.consumer;
  group.members = group.members.filter((other) => other !== member);
  emit(world, { type: 'consumer-left', consumer: name, group: group.name, reason });
  if (group.members.length > 0) beginRebalance(world, group, 'left');
  tryToFinishRebalance(world, group);
}
