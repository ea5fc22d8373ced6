import { lastStableOffset, type TransactionState } from '../log/transactions.ts';
import type { PartitionId } from '../protocol/facts.ts';
import type { SentRecord, World } from '../world.ts';
import { membersOf } from './bookmarks.ts';
import { transactionStateOf } from './harm.ts';
import { actingLeader, leaderReplica } from './losses.ts';
import type { Fate, LedgerEntry } from './outcome-types.ts';
import { locateRecords, type Reads } from './whereabouts.ts';

/** From what a reader must not miss to what goes without saying. */
export const FATES: readonly Fate[] = [
  'lost',
  'duplicated',
  'unavailable',
  'failed',
  'aborted',
  'abandoned',
  'skipped',
  'read-twice',
  'reordered',
  'expired',
  'compacted',
  'open',
  'withheld',
  'read',
  'committed',
  'acknowledged',
  'sent',
];

/** What all records of one partition have in common. */
interface Address {
  topic: string;
  index: number;
  hasLeader: boolean;
  isLed: boolean;
  /** Of its leader. */
  stableOffset: number;
  watermark: number;
}

interface Place {
  offsets: number[];
  holders: number[];
  reads: Reads;
  isDuplicated: boolean;
  isReordered: boolean;
  transaction: TransactionState | null;
}

export function inStepOrder({ records }: World): readonly SentRecord[] {
  const isInOrder = records.every(
    (record, id) => id === 0 || (records[id - 1] as SentRecord).stepIndex <= record.stepIndex,
  );
  return isInOrder ? records : [...records].sort((a, b) => a.stepIndex - b.stepIndex);
}

function addressOf(world: World, partition: PartitionId): Address {
  // An action may address a partition before the step that adds it, so the controller may not know it yet.
  const dash = partition.lastIndexOf('-');
  const leader = leaderReplica(world, partition);
  return {
    topic: partition.slice(0, dash),
    index: Number(partition.slice(dash + 1)),
    hasLeader: leader !== undefined,
    stableOffset: leader ? lastStableOffset(leader.log, leader.highWatermark) : 0,
    watermark: leader?.highWatermark ?? 0,
    isLed: actingLeader(world, partition) !== undefined,
  };
}

function isHeld(world: World, group: string, id: number): boolean {
  return membersOf(world, group).some(({ held }) =>
    held.some(({ reads }) => reads.some(({ record }) => record === id)),
  );
}

const NOBODY: readonly string[] = [];

function groupsThatSkipped(
  world: World,
  record: SentRecord,
  { offsets, reads, transaction }: Place,
): readonly string[] {
  const offset = offsets[0] ?? record.committedOffset;
  if (offset === null || record.lost || transaction === 'aborted' || record.cleanedUp === 'compacted') return NOBODY;
  let names = NOBODY;
  for (const group of reads.others) {
    if ((world.reached.get(group)?.get(record.partition) ?? 0) <= offset) continue;
    if (!isHeld(world, group, record.data.id)) names = [...names, group];
  }
  return names;
}

function whatHolds(record: SentRecord, place: Place, address: Address, isSkipped: boolean): Record<Fate, boolean> {
  const { result, committedOffset, lost, cleanedUp } = record;
  const { offsets, holders, reads, transaction } = place;
  const isAborted = transaction === 'aborted';
  const offset = offsets[0] ?? -1;
  const isGone = offsets.length === 0 && (holders.length === 0 || address.hasLeader);
  const wasWritten = result === 'acked' || result === 'unconfirmed' || committedOffset !== null;
  return {
    lost,
    duplicated: place.isDuplicated,
    unavailable: !lost && !isAborted && wasWritten && holders.length > 0 && !address.isLed,
    failed: result === 'failed',
    aborted: isAborted,
    abandoned: record.abandoned,
    open: transaction === 'open' && (result !== 'failed' || offset >= 0),
    withheld: !isAborted && offset >= address.stableOffset && offset < address.watermark,
    skipped: isSkipped,
    'read-twice': reads.most > 1,
    reordered: place.isReordered,
    expired: isGone && cleanedUp === 'expired',
    compacted: isGone && cleanedUp === 'compacted',
    read: reads.most > 0,
    committed: committedOffset !== null,
    acknowledged: result === 'acked',
    sent: true,
  };
}

/** A closure over `holds` in this function would make its loop several times slower. */
function listed(holds: Record<Fate, boolean>, known: Map<number, Fate[]>): Fate[] {
  let pattern = 0;
  for (const fate in holds) pattern = pattern * 2 + (holds[fate as Fate] ? 1 : 0);
  let fates = known.get(pattern);
  if (!fates) {
    fates = [];
    for (const fate of FATES) if (holds[fate]) fates.push(fate);
    known.set(pattern, fates);
  }
  return fates;
}

/** Entries with the same holders, reads or fates share those values, which readers therefore must not change. */
export function takeLedger(world: World, records: readonly SentRecord[]): LedgerEntry[] {
  const found = locateRecords(world);
  const addresses = new Map<PartitionId, Address>();
  const fatesByPattern = new Map<number, Fate[]>();
  return records.map((record) => {
    const { data, producer, partition, result, error, sentAtMs, settledAtMs } = record;
    const { id } = data;
    const place: Place = {
      offsets: found.offsets[id] ?? [],
      holders: found.holders[id]?.value as number[],
      reads: found.reads[id]?.value as Reads,
      isDuplicated: found.duplicated.has(id),
      isReordered: found.reordered.has(id),
      transaction: transactionStateOf(world, record),
    };
    let address = addresses.get(partition);
    if (!address) {
      address = addressOf(world, partition);
      addresses.set(partition, address);
    }
    const skippedBy = groupsThatSkipped(world, record, place);
    const fates = listed(whatHolds(record, place, address, skippedBy.length > 0), fatesByPattern);
    return {
      id,
      producer,
      topic: address.topic,
      partition: address.index,
      key: data.key,
      value: data.value,
      result,
      error,
      sentAtMs,
      latencyMs: settledAtMs === null ? null : settledAtMs - sentAtMs,
      offsets: place.offsets,
      holders: place.holders,
      reads: place.reads.byGroup,
      skippedBy,
      fates,
      fate: fates[0] ?? 'sent',
    };
  });
}
