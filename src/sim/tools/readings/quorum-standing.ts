import { TOO_SLOW_MS } from '../../engine/nodes/controller/quorum/timing.ts';
import type { QuorumView, VoterView } from '../../engine/observe/quorum-types.ts';
import type { LinkView } from '../../engine/observe/view-types.ts';
import type { MetadataEntry } from '../../engine/protocol/quorum.ts';

export interface QuorumStanding {
  /** The most running voters that one of them reaches, itself included. */
  present: number;
  state: 'deciding' | 'electing' | 'no-majority';
}

/** A leader that has lost its majority still leads for a moment, but can commit nothing. */
export function quorumStanding(
  { voters, majority, active }: QuorumView,
  links: readonly LinkView[] = [],
): QuorumStanding {
  const running = voters.filter(({ role, isolated }) => role !== null && !isolated).map(({ id }) => id);
  const isCut = (a: number, b: number): boolean =>
    links.some(({ link, cut, delayMs }) => link.includes(a) && link.includes(b) && (cut || delayMs >= TOO_SLOW_MS));
  const reachOf = (id: number): number => running.filter((other) => other === id || !isCut(id, other)).length;
  const present = Math.max(0, ...running.map(reachOf));
  if (present < majority) return { present, state: 'no-majority' };
  return { present, state: running.some((id) => id === active && reachOf(id) >= majority) ? 'deciding' : 'electing' };
}

/** The one thing about a voter that matters most now. */
export function voterStanding({
  status,
  role,
  isolated,
}: VoterView): 'down' | 'starting' | 'isolated' | 'active' | 'standby' | 'seeking' {
  if (role === null) return status === 'down' ? 'down' : 'starting';
  if (isolated) return 'isolated';
  return role === 'leader' ? 'active' : role === 'follower' ? 'standby' : 'seeking';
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
