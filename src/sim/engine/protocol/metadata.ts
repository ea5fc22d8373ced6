import { partitionFor } from '../experiment/internal-topics.ts';
import type { TopicSettings } from '../experiment/settings.ts';
import type { FactId, PartitionId } from './facts.ts';

/** The cluster's metadata. All of it is frozen, so brokers and clients can each hold an older image. */

export interface Assignment {
  /** During a reassignment, its target and then those to be removed. */
  readonly replicas: readonly number[];
  readonly adding: readonly number[];
  readonly removing: readonly number[];
}

/** A change makes a new one with a higher `partitionEpoch`. */
export interface PartitionState extends Assignment {
  readonly id: PartitionId;
  readonly topic: string;
  readonly index: number;
  readonly leader: number | null;
  readonly leaderEpoch: number;
  readonly partitionEpoch: number;
  readonly isr: readonly number[];
  readonly elr: readonly number[];
  /** Who led when the partition went offline. */
  readonly lastKnownLeader: number | null;
  readonly changedBy: FactId | null;
  readonly electedBy: FactId | null;
}

export interface TopicState {
  readonly name: string;
  readonly settings: TopicSettings;
  /** Those of `settings` that were set on the topic itself. */
  readonly overrides: Partial<TopicSettings>;
  readonly partitions: readonly PartitionId[];
}

export interface Registration {
  readonly id: number;
  readonly rack: string | null;
  /** The number of its registered process. */
  readonly incarnation: number;
  readonly status: 'active' | 'shutting-down' | 'fenced';
}

/** An entry of the metadata log. It replaces the earlier one about the same thing. */
export type MetadataRecord =
  { readonly partition: PartitionState } | { readonly topic: TopicState } | { readonly broker: Registration };

/** In the order of their creation. Each change of an ISR makes a new table, and a list is far cheaper to copy than a map. */
export class PartitionTable {
  readonly states: readonly PartitionState[];
  /** The states of the table that this one was made from, and those of its own that differ, in order. */
  readonly before: readonly PartitionState[];
  readonly changed: readonly PartitionState[];
  readonly #places: ReadonlyMap<PartitionId, number>;

  /** `changes` has each partition at most once. */
  constructor(base?: PartitionTable, changes: Iterable<PartitionState> = []) {
    this.before = base?.states ?? [];
    const known = base ? base.#places : new Map<PartitionId, number>();
    const states = this.before.slice();
    const changed: number[] = [];
    let grown: Map<PartitionId, number> | undefined;
    for (const state of changes) {
      const place = known.get(state.id) ?? states.length;
      if (place === states.length) grown = (grown ?? new Map(known)).set(state.id, place);
      states[place] = state;
      changed.push(place);
    }
    this.states = states;
    this.changed = sorted(changed).map((place) => states[place] as PartitionState);
    this.#places = grown ?? known;
  }

  get(id: PartitionId): PartitionState | undefined {
    return this.states[this.#places.get(id) ?? this.states.length];
  }

  values(): IterableIterator<PartitionState> {
    return this.states.values();
  }
}

/** What an image and a controller's own tables both answer. */
export interface Metadata {
  readonly partitions: Pick<PartitionTable, 'get' | 'values'>;
  readonly topics: ReadonlyMap<string, TopicState>;
  readonly brokers: ReadonlyMap<number, Registration>;
}

/** The metadata log, replayed up to `offset`. */
export interface Image extends Metadata {
  readonly offset: number;
  readonly partitions: PartitionTable;
}

export function partitionId(topic: string, index: number): PartitionId {
  return `${topic}-${index}`;
}

/** The partition of a coordinator's topic that has the state of `key`. Undefined in a cluster without that topic. */
export function shardOf({ topics, partitions }: Metadata, topic: string, key: string): PartitionState | undefined {
  const ids = topics.get(topic)?.partitions;
  return ids && partitions.get(partitionId(topic, partitionFor(key, ids.length)));
}

/** A minimum above the replication factor acts as the factor. */
export function effectiveMinIsr(state: PartitionState, settings: TopicSettings): number {
  return Math.min(settings['min.insync.replicas'], state.replicas.length);
}

export function settledOn(replicas: readonly number[]): Assignment {
  return { replicas, adding: [], removing: [] };
}

export function isReassigning({ adding, removing }: Pick<Assignment, 'adding' | 'removing'>): boolean {
  return adding.length + removing.length > 0;
}

export function isActive({ brokers }: Pick<Image, 'brokers'>, id: number): boolean {
  return brokers.get(id)?.status === 'active';
}

export const without = (ids: readonly number[], others: readonly (number | undefined)[]): number[] =>
  ids.filter((id) => !others.includes(id));

export const sorted = (ids: readonly number[]): number[] => [...ids].sort((a, b) => a - b);
