import type { SentRecord } from '../producer/state.ts';
import type { World } from './world.ts';

/** A world that can go on by itself. It shares the journal. */
export function cloneWorld(world: World): World {
  // Only this list points to a record's history, so the histories need none of the bookkeeping of a deep copy.
  const { records } = world;
  world.records = [];
  const copy = cloneGraph(world);
  world.records = records;
  copy.records = records.map(copyRecord);
  return copy;
}

/** Spelled out, so that the copy has the original's hidden class. */
function copyRecord(record: SentRecord): SentRecord {
  const { data, producer, partition, stepIndex, sentAtMs, result, offset, error, settledAtMs } = record;
  const { attempts, inTransit, committedOffset, cleanedUp, lost } = record;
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
  };
}

/**
 * A deep copy that keeps aliasing, and shares functions and frozen objects. A list that starts with a number or a
 * frozen object is taken to hold only such items.
 */
export function cloneGraph<Value>(root: Value): Value {
  const copies = new Map<object, object>();
  const unfilled: object[] = [];
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
    let copy = copies.get(value);
    if (!copy) {
      copy = Array.isArray(value) ? value.slice() : value instanceof Map ? new Map(value) : { ...value };
      copies.set(value, copy);
      if (!Array.isArray(copy) || !Object.isFrozen(copy[0])) unfilled.push(copy);
    }
    return copy;
  };
  const result = copyOf(root) as Value;
  for (let copy = unfilled.pop(); copy; copy = unfilled.pop()) {
    if (Array.isArray(copy)) for (let index = 0; index < copy.length; index++) copy[index] = copyOf(copy[index]);
    else if (copy instanceof Map) for (const [key, value] of copy) copy.set(key, copyOf(value));
    else {
      const fields = copy as Record<string, unknown>;
      for (const key in fields) fields[key] = copyOf(fields[key]);
    }
  }
  return result;
}
