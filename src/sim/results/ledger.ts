import type { Group } from '../consumer/state.ts';
import type { World } from '../core/world.ts';
import { batchesOf, entriesOf } from '../log/state.ts';
import type { SentRecord } from '../producer/state.ts';
import { actingLeader, leaderReplica, replicasOf } from './losses.ts';
import type { Fate, LedgerEntry } from './outcome-types.ts';

/** From what a reader must not miss to what goes without saying. */
export const FATES: readonly Fate[] = [
  'lost',
  'duplicated',
  'unavailable',
  'failed',
  'skipped',
  'read-twice',
  'reordered',
  'expired',
  'compacted',
  'read',
  'committed',
  'acknowledged',
  'sent',
];

interface Whereabouts {
  offsets: number[];
  holders: number[];
  reads: Record<string, number>;
  isReordered: boolean;
}

export function inStepOrder(world: World): SentRecord[] {
  return [...world.records].sort((a, b) => a.stepIndex - b.stepIndex);
}

function locateRecords(world: World): Whereabouts[] {
  const found = world.records.map((): Whereabouts => ({ offsets: [], holders: [], reads: {}, isReordered: false }));
  for (const partition of world.controller.partitions.keys()) {
    const leader = leaderReplica(world, partition);
    const latestOfProducer = new Map<string, number>();
    for (const replica of replicasOf(world, partition).sort((a, b) => a.broker.id - b.broker.id)) {
      for (const { offset, record } of entriesOf(batchesOf(replica.log))) {
        const place = found[record.id] as Whereabouts;
        if (place.holders.at(-1) !== replica.broker.id) place.holders.push(replica.broker.id);
        if (replica !== leader || place.offsets.push(offset) > 1) continue;
        const { producer } = world.records[record.id] as SentRecord;
        place.isReordered = record.id < (latestOfProducer.get(producer) ?? -1);
        if (!place.isReordered) latestOfProducer.set(producer, record.id);
      }
    }
  }
  for (const { read, group } of world.consumers.values()) {
    for (const { record } of read) {
      const { reads } = found[record] as Whereabouts;
      reads[group.name] = (Object.hasOwn(reads, group.name) ? (reads[group.name] ?? 0) : 0) + 1;
    }
  }
  return found;
}

function isHeld({ members }: Group, id: number): boolean {
  return members.some(({ consumer }) => consumer.held.some(({ reads }) => reads.some(({ record }) => record === id)));
}

function fatesOf(world: World, record: SentRecord, { offsets, holders, reads, isReordered }: Whereabouts): Fate[] {
  const { result, partition, committedOffset, lost, cleanedUp } = record;
  const counts = Object.values(reads);
  const offset = offsets[0] ?? committedOffset;
  const isGone = offsets.length === 0 && (holders.length === 0 || leaderReplica(world, partition) !== undefined);
  const wasPassedOver = (): boolean =>
    [...world.groups.values()].some(
      (group) =>
        !Object.hasOwn(reads, group.name) &&
        offset !== null &&
        (group.reached.get(partition) ?? 0) > offset &&
        !isHeld(group, record.data.id),
    );
  const wasWritten = result === 'acked' || result === 'unconfirmed' || committedOffset !== null;
  const holds: Record<Fate, boolean> = {
    lost,
    duplicated: offsets.length > 1,
    unavailable: !lost && wasWritten && holders.length > 0 && !actingLeader(world, partition),
    failed: result === 'failed',
    skipped: !lost && cleanedUp !== 'compacted' && wasPassedOver(),
    'read-twice': counts.some((count) => count > 1),
    reordered: isReordered,
    expired: isGone && cleanedUp === 'expired',
    compacted: isGone && cleanedUp === 'compacted',
    read: counts.length > 0,
    committed: committedOffset !== null,
    acknowledged: result === 'acked',
    sent: true,
  };
  return FATES.filter((fate) => holds[fate]);
}

export function takeLedger(world: World): LedgerEntry[] {
  const whereabouts = locateRecords(world);
  return inStepOrder(world).map((record) => {
    const { data, producer, result, error, sentAtMs, settledAtMs } = record;
    const place = whereabouts[data.id] as Whereabouts;
    // An action may address a partition before the step that adds it, so the controller may not know it yet.
    const dash = record.partition.lastIndexOf('-');
    const [topic, index] = [record.partition.slice(0, dash), Number(record.partition.slice(dash + 1))];
    const fates = fatesOf(world, record, place);
    return {
      id: data.id,
      producer,
      topic,
      partition: index,
      key: data.key,
      value: data.value,
      result,
      error,
      sentAtMs,
      latencyMs: settledAtMs === null ? null : settledAtMs - sentAtMs,
      offsets: place.offsets,
      holders: place.holders,
      reads: place.reads,
      fates,
      fate: fates[0] ?? 'sent',
    };
  });
}
