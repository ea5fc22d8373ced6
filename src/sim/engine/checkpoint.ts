import { Snapshot } from './kernel/snapshot.ts';
import type { SentRecord, World } from './world.ts';

/** A moment to which its world can be brought, from before it or from after. The journal stays as it is. */
export class Checkpoint {
  readonly nowMs: number;
  readonly eventCount: number;
  readonly #world: World;
  readonly #snapshot: Snapshot;
  /** Most of a long run. Only this list points to a record's history, so they need none of a snapshot's bookkeeping. */
  readonly #records: SentRecord[];

  constructor(world: World) {
    const { records } = world;
    this.nowMs = world.nowMs;
    this.eventCount = world.eventCount;
    this.#world = world;
    this.#records = records.map(copyOf);
    world.records = [];
    this.#snapshot = new Snapshot(world);
    world.records = records;
  }

  restore(): void {
    this.#snapshot.restore();
    for (const record of this.#records) this.#world.records.push(copyOf(record));
  }
}

/** Spelled out, because a spread would give the copy another hidden class. */
function copyOf(record: SentRecord): SentRecord {
  const { data, producer, partition, stepIndex, sentAtMs, result, offset, error, settledAtMs } = record;
  const { attempts, inTransit, committedOffset, cleanedUp, lost, abandoned, transaction } = record;
  return {
    data,
    producer,
    partition,
    stepIndex,
    sentAtMs,
    result,
    offset,
    error,
    settledAtMs,
    attempts,
    inTransit,
    committedOffset,
    cleanedUp,
    lost,
    abandoned,
    transaction,
  };
}
