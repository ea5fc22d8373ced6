import type { StateWrite } from '../../log/record-format.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import type { Position } from '../../protocol/messages.ts';
import type { Group, Home, Member } from './state.ts';

/** The two kinds of record in the offsets log, and a group as they give it. */

interface StoredCommit {
  readonly name: string;
  readonly partition: PartitionId;
  /** Null in a tombstone. */
  readonly position: Position | null;
  readonly atMs: number | null;
}

type StoredGroup = Omit<Group, 'home' | 'committed' | 'committedAtMs' | 'members'> & {
  members: readonly Omit<Member, 'group' | 'heardAtMs'>[];
};

export function commitRecord(
  { name }: Group,
  partition: PartitionId,
  position: Position | null,
  atMs: number | null,
): StateWrite {
  const state: StoredCommit = Object.freeze({ name, partition, position, atMs });
  return { key: `${name}/${partition}`, value: position && `${position.offset}`, state };
}

export function groupRecord({ home, committed, committedAtMs, members, ...rest }: Group): StateWrite {
  const state: StoredGroup = Object.freeze({
    ...rest,
    partitionCounts: new Map(rest.partitionCounts),
    members: members.map(({ group, heardAtMs, ...member }) => member),
  });
  return { key: rest.name, value: `[${members.map(({ consumer }) => consumer)}]`, state };
}

export function applyCommits({ name, committed, committedAtMs }: Group, records: readonly StateWrite[]): void {
  for (const record of records) {
    const state = record.state as StoredCommit | StoredGroup;
    if (state.name !== name || !('position' in state)) continue;
    committedAtMs.set(state.partition, state.atMs);
    if (state.position) committed.set(state.partition, state.position);
    else committed.delete(state.partition);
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
