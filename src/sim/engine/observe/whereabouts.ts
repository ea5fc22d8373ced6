import { isSent, type RecordId } from '../log/record-format.ts';
import { batchesOf, isSameContent } from '../log/state.ts';
import type { Replica } from '../nodes/broker/state.ts';
import type { World } from '../world.ts';
import { flawsOf, type LogFlaws } from './harm.ts';
import { replicasOf } from './losses.ts';

/** Where each record lies and who has read it, by record id. Records with the same holders or readers share them. */
export interface Whereabouts extends LogFlaws {
  /** In the leader's log. */
  offsets: (number[] | undefined)[];
  holders: Shared<number[]>[];
  reads: Shared<Reads>[];
}

export interface Reads {
  byGroup: Record<string, number>;
  most: number;
  /** The groups that have not read it. */
  others: string[];
}

/** A value, and what it becomes after each next broker or group. */
interface Shared<Value> {
  value: Value;
  next: Map<unknown, Shared<Value>>;
}

function shared<Value>(value: Value): Shared<Value> {
  return { value, next: new Map() };
}

function extend<Value, Key>(from: Shared<Value>, key: Key, grow: (value: Value, key: Key) => Value): Shared<Value> {
  let to = from.next.get(key);
  if (!to) {
    to = shared(grow(from.value, key));
    from.next.set(key, to);
  }
  return to;
}

function withHolders(holders: number[], more: number[]): number[] {
  return [...new Set([...holders, ...more])].sort((a, b) => a - b);
}

function withRead({ byGroup, most, others }: Reads, group: string): Reads {
  const count = (Object.hasOwn(byGroup, group) ? (byGroup[group] ?? 0) : 0) + 1;
  return {
    byGroup: { ...byGroup, [group]: count },
    most: Math.max(most, count),
    others: others.filter((other) => other !== group),
  };
}

function noteLog(world: World, found: Whereabouts, { log }: Replica, brokers: number[], isLeaders: boolean): void {
  const ids: RecordId[] = [];
  // Not from the batches' own lists of ids, which would be as much cold memory again.
  for (const { entries } of batchesOf(log)) {
    for (const {
      offset,
      record: { id },
    } of entries) {
      if (!isSent(id)) continue;
      ids.push(id);
      found.holders[id] = extend(found.holders[id] as Shared<number[]>, brokers, withHolders);
      if (isLeaders && !found.offsets[id]?.push(offset)) found.offsets[id] = [offset];
    }
  }
  if (!isLeaders) return;
  const { duplicated, reordered } = flawsOf(world, log, ids);
  for (const id of duplicated) found.duplicated.add(id);
  for (const id of reordered) found.reordered.add(id);
}

export function locateRecords(world: World): Whereabouts {
  const forEachRecord = <Value>(value: Value): Value[] => new Array(world.records.length).fill(value);
  const found: Whereabouts = {
    offsets: forEachRecord(undefined),
    holders: forEachRecord(shared<number[]>([])),
    reads: forEachRecord(shared({ byGroup: {}, most: 0, others: [...world.reached.keys()] })),
    duplicated: new Set(),
    reordered: new Set(),
  };
  for (const { id: partition, leader } of world.controller.partitions.values()) {
    for (let left = replicasOf(world, partition), [replica] = left; replica; [replica] = left) {
      const { log } = replica;
      const alike = left.filter((other) => isSameContent(other.log, log));
      const brokers = alike.map(({ broker }) => broker.id);
      noteLog(world, found, replica, brokers, leader !== null && brokers.includes(leader));
      left = left.filter((other) => !alike.includes(other));
    }
  }
  for (const { read, group } of world.consumers.values()) {
    for (const { record } of read) found.reads[record] = extend(found.reads[record] as Shared<Reads>, group, withRead);
  }
  return found;
}
