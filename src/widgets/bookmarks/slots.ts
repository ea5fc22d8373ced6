import type { CellView, ClusterView, Fact, PartitionView, ReplicaView } from '@offset-zero/sim';
import type { Progress } from '../../i18n/bookmarks/index.ts';

type Stored = Pick<CellView, 'offset' | 'record' | 'key' | 'value'>;

/** An offset of a log, and what one group has made of it. */
export interface Slot extends Stored {
  isDeleted: boolean;
  isPastWatermark: boolean;
  progress: Progress | null;
  /** How often it was processed. */
  times: number;
}

/** The copy that consumers read, or with no leader the first one. */
export function readLog({ replicas, leader }: PartitionView): ReplicaView | undefined {
  return replicas.find(({ broker }) => broker === leader) ?? replicas[0];
}

/** Records before the log's start stay in the picture, since a bookmark may still point at them. */
function deletedCells(
  view: ClusterView,
  facts: readonly Fact[],
  partition: PartitionView,
  startOffset: number,
): Stored[] {
  const records = new Map<number, number>();
  for (const fact of startOffset > 0 ? facts.slice(0, view.factCount) : []) {
    if (fact.type !== 'appended' || fact.partition !== partition.id) continue;
    for (const [place, record] of fact.records.entries()) records.set(fact.offset + place, record);
  }
  return [...records]
    .filter(([offset]) => offset < startOffset)
    .map(([offset, record]) => ({ offset, record, key: null, value: view.ledger[record]?.value ?? null }));
}

export function slotsOf(view: ClusterView, facts: readonly Fact[], partition: PartitionView, group?: string): Slot[] {
  const log = readLog(partition);
  if (!log) return [];
  const members = view.consumers.filter((consumer) => consumer.group === group);
  const offsetsIn = (list: 'read' | 'held'): number[] =>
    members.flatMap((member) =>
      member[list].filter((one) => one.partition === partition.index).map((one) => one.offset),
    );
  const held = new Set(offsetsIn('held'));
  const timesRead = new Map<number, number>();
  for (const offset of offsetsIn('read')) timesRead.set(offset, (timesRead.get(offset) ?? 0) + 1);
  const progressOf = (offset: number, record: number, times: number): Progress | null => {
    if (held.has(offset)) return 'held';
    if (times > 0) return times > 1 ? 'repeated' : 'processed';
    return view.ledger[record]?.skippedBy.some((name) => name === group) ? 'skipped' : null;
  };
  const cells = [...deletedCells(view, facts, partition, log.logStartOffset), ...log.cells];
  return cells.map(({ offset, record, key, value }) => {
    const times = timesRead.get(offset) ?? 0;
    return {
      offset,
      record,
      key,
      value,
      isDeleted: offset < log.logStartOffset,
      isPastWatermark: offset >= log.highWatermark,
      progress: progressOf(offset, record, times),
      times,
    };
  });
}

export interface Stretch {
  from: number;
  to: number;
  progress: Progress | null;
}

/** Neighbours that fared alike, as one. */
export function stretchesOf(slots: readonly Slot[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { offset, progress } of slots) {
    const last = stretches.at(-1);
    if (last?.to === offset && last.progress === progress) last.to += 1;
    else stretches.push({ from: offset, to: offset + 1, progress });
  }
  return stretches;
}
