import type { QuorumView } from '../../engine/observe/quorum-types.ts';
import type { MetadataEntry } from '../../engine/protocol/quorum.ts';

export interface QuorumStanding {
  /** The voters that run and are not isolated. */
  present: number;
  state: 'deciding' | 'electing' | 'no-majority';
}

/** A leader that has lost its majority still leads for a moment, but can commit nothing. */
export function quorumStanding({ voters, majority, active }: QuorumView): QuorumStanding {
  const present = voters.filter(({ role, isolated }) => role !== null && !isolated);
  if (present.length < majority) return { present: present.length, state: 'no-majority' };
  return { present: present.length, state: present.some(({ id }) => id === active) ? 'deciding' : 'electing' };
}

export interface MetadataChange {
  kind: 'epoch' | 'topic' | 'broker-in' | 'broker-out' | 'leader' | 'isr';
  /** The epoch, the broker, the new leader if there is one, or the ISR. */
  numbers: readonly number[];
}

/** The chief thing that the entry at an offset of a metadata log changes. */
export function metadataChange(log: readonly MetadataEntry[], offset: number): MetadataChange | undefined {
  const entry = log[offset];
  if (!entry) return undefined;
  const { record, epoch } = entry;
  if (!record) return { kind: 'epoch', numbers: [epoch] };
  if ('topic' in record) return { kind: 'topic', numbers: [] };
  if ('broker' in record) {
    const { id, status } = record.broker;
    return { kind: status === 'active' ? 'broker-in' : 'broker-out', numbers: [id] };
  }
  const { id, leader, isr } = record.partition;
  const before = log
    .slice(0, offset)
    .flatMap((earlier) => (earlier.record && 'partition' in earlier.record ? earlier.record.partition : []))
    .findLast((state) => state.id === id);
  if (before && before.leader !== leader) return { kind: 'leader', numbers: leader === null ? [] : [leader] };
  return { kind: 'isr', numbers: isr.toSorted((a, b) => a - b) };
}
