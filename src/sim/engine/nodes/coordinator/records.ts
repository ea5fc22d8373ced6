import type { StateWrite } from '../../log/record-format.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import type { Position } from '../../protocol/messages.ts';
import type { Group, Home, Member, PendingCommit } from './state.ts';

/** The two kinds of record in the offsets log, and a group as they give it. */

interface StoredCommit {
  readonly name: string;
  readonly partition: PartitionId;
  /** Null in a tombstone. */
  readonly position: Position | null;
  readonly atMs: number | null;
  /** Whose position it was, if it came in a transaction. */
  readonly consumer: string;
}

type StoredGroup = Omit<Group, 'home' | 'committed' | 'committedAtMs' | 'pending' | 'members'> & {
  members: readonly Omit<Member, 'group' | 'heardAtMs'>[];
};

export function commitRecord(
  { name }: Group,
  partition: PartitionId,
  position: Position | null,
  atMs: number | null,
  consumer = '',
): StateWrite {
  const state: StoredCommit = Object.freeze({ name, partition, position, atMs, consumer });
  return { key: `${name}/${partition}`, value: position && `${position.offset}`, state };
}

export function groupRecord({ home, committed, committedAtMs, pending, members, ...rest }: Group): StateWrite {
  const state: StoredGroup = Object.freeze({
    ...rest,
    partitionCounts: new Map(rest.partitionCounts),
    members: members.map(({ group, heardAtMs, ...member }) => member),
  });
  return { key: rest.name, value: `[${members.map(({ consumer }) => consumer)}]`, state };
}

export function takeCommit(
  { committed, committedAtMs }: Group,
  { partition, position, atMs }: Omit<StoredCommit, 'name'>,
  earlier: readonly PendingCommit[],
): void {
  committedAtMs.set(partition, atMs);
  if (position) committed.set(partition, position);
  else committed.delete(partition);
  for (const pending of earlier) pending.isSuperseded ||= pending.partition === partition;
}

export function applyCommits(group: Group, records: readonly StateWrite[]): void {
  for (const record of records) {
    const state = record.state as StoredCommit | StoredGroup;
    if (state.name !== group.name || !('position' in state)) continue;
    const { position } = state;
    if (record.openIn && position)
      group.pending.push({ ...state, position, producerId: record.openIn.producerId, isSuperseded: false });
    else takeCommit(group, state, group.pending);
  }
}

/** A rebalance that was under way left no trace in the log, and every session starts anew. */
export function loadGroup(name: string, home: Home | null, records: readonly StateWrite[], nowMs: number): Group {
  const states = records.map(({ state }) => state as StoredCommit | StoredGroup);
  const stored = states.findLast((state): state is StoredGroup => state.name === name && 'members' in state);
  const group: Group = {
    name,
    emptiedAtMs: 0,
    generation: 0,
    protocol: 'classic',
    targetGeneration: 0,
    isHandingOver: false,
    ...stored,
    home,
    committed: new Map(),
    committedAtMs: new Map(),
    pending: [],
    partitionCounts: new Map(stored?.partitionCounts),
    assignsAtMs: 0,
    members: [],
    rebalance: null,
    formsAtMs: 0,
  };
  group.members = stored?.members.map((member) => ({ ...member, group, heardAtMs: nowMs, hasRejoined: false })) ?? [];
  applyCommits(group, records);
  return group;
}
