import { OFFSETS_TOPIC } from '../experiment/internal-topics.ts';
import { required } from '../kernel/assert.ts';
import { troubleBetween } from '../kernel/network.ts';
import type { FactId } from '../kernel/state.ts';
import { batchesBetween } from '../log/log.ts';
import { idsOf } from '../log/state.ts';
import { lastStableOffset } from '../log/transactions.ts';
import { isUnderMinIsr, type Replica } from '../nodes/broker/state.ts';
import { readsCommitted } from '../nodes/consumer/state.ts';
import type { FactOf } from '../protocol/facts.ts';
import { shardOf } from '../protocol/metadata.ts';
import type { World } from '../world.ts';
import { leaderReplica } from './losses.ts';

/** A client's timeout has no event behind it, and the client can't see why. The observer completes such facts. */

/** Why a leader's watermark stands short of its log end. */
function stalledBy(world: World, leader: Replica | undefined): FactId | null {
  if (!leader?.leadership || leader.highWatermark === leader.log.endOffset) return null;
  if (isUnderMinIsr(leader)) return leader.state.changedBy;
  for (const { id, logEndOffset } of leader.leadership.followers) {
    if (!leader.state.isr.includes(id) || logEndOffset === leader.log.endOffset) continue;
    const trouble = troubleBetween(world, required(world.hosts, leader.broker.id), required(world.hosts, id));
    if (trouble !== null) return trouble;
  }
  return null;
}

/** Without a broker, it is the partition's leader that was waited for. */
export function explainTimeout(world: World, fact: FactOf<'attempt-failed' | 'send-failed'>, broker?: number): void {
  if (fact.error !== 'TimeoutException') return;
  const { partition } = fact;
  const replica =
    broker === undefined ? leaderReplica(world, partition) : world.brokers.get(broker)?.replicas.get(partition);
  fact.cause = stalledBy(world, replica) ?? fact.cause;
}

export function explainQuietPoll(world: World, fact: FactOf<'poll-ended'>): void {
  const consumer = required(world.consumers, fact.consumer);
  for (const { partition } of consumer.cursors) {
    const leader = leaderReplica(world, partition);
    if (!leader) continue;
    const { log, highWatermark } = leader;
    fact.hidden += idsOf(batchesBetween(log, highWatermark, log.endOffset)).length;
    if (readsCommitted(consumer))
      fact.withheld += idsOf(batchesBetween(log, lastStableOffset(log, highWatermark), highWatermark)).length;
    fact.cause ??= stalledBy(world, leader);
  }
}

export function explainFailedCommit(
  world: World,
  fact: FactOf<'consumer-error' | 'group-write-failed' | 'transaction-write-failed'>,
): void {
  if (fact.type !== 'consumer-error') {
    fact.cause = stalledBy(world, world.brokers.get(fact.broker)?.replicas.get(fact.partition)) ?? fact.cause;
  } else if (fact.error === 'TimeoutException') {
    const shard = shardOf(world.controller, OFFSETS_TOPIC, required(world.consumers, fact.consumer).group);
    const leader = shard && leaderReplica(world, shard.id);
    const end = leader && !leader.leadership ? required(world.hosts, leader.broker.id).downedBy : null;
    fact.cause = end ?? stalledBy(world, leader) ?? shard?.changedBy ?? fact.cause;
  }
}
