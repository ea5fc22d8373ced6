import { assert } from './assert.ts';

type Fields = Record<string, unknown>;
type Table = Map<unknown, unknown>;

/** A saved list that has lists in it. */
class Nest {
  readonly items: unknown[];

  constructor(items: unknown[]) {
    this.items = items;
  }
}

function restored(saved: unknown): unknown {
  if (Array.isArray(saved)) return saved.slice();
  return saved instanceof Nest ? saved.items.map(restored) : saved;
}

/**
 * What every object and map that can be reached from a root held at one moment. Restoring writes that back into the
 * same objects. Copies would each get hidden classes of their own, and the engine would run at half its speed.
 *
 * A frozen object is taken never to change, and no object may gain a field. Lists come back as new ones, because facts
 * and batches keep the lists that they were given; so a list that can change must have one owner. One that starts with
 * a number or a frozen object is taken to hold only such items.
 */
export class Snapshot {
  readonly #objects: Fields[] = [];
  readonly #fields: unknown[] = [];
  readonly #maps: Table[] = [];
  /** For each map its size, and then its keys and values in turn. */
  readonly #entries: unknown[] = [];

  constructor(root: object) {
    const met = new Set<object>();
    /** Whether the value is a list, which is not met but copied. */
    const meet = (value: unknown): value is unknown[] => {
      if (typeof value !== 'object' || value === null) return false;
      if (Array.isArray(value)) return true;
      if (met.has(value)) return false;
      met.add(value);
      if (value instanceof Map) this.#maps.push(value);
      else if (!Object.isFrozen(value)) this.#objects.push(value as Fields);
      return false;
    };
    // Indexing lists of every kind in one place would make V8 convert them all to the most general kind.
    const saved = (value: unknown): unknown => {
      if (!meet(value)) return value;
      const isFlat = value.length === 0 || isFixed(value.at(0)) || !value.some(meet);
      return isFlat ? value.slice() : new Nest(value.map(saved));
    };
    meet(root);
    for (let objects = 0, maps = 0; objects < this.#objects.length || maps < this.#maps.length; ) {
      if (objects < this.#objects.length) {
        const object = this.#objects[objects++];
        for (const key in object) this.#fields.push(saved(object[key]));
      } else {
        const map = this.#maps[maps++] as Table;
        this.#entries.push(map.size);
        if (map.size > 0) for (const [key, value] of map) this.#entries.push(key, saved(value));
      }
    }
  }

  restore(): void {
    const fields = this.#fields;
    let place = 0;
    for (const object of this.#objects) {
      for (const key in object) {
        const value = fields[place++];
        if (object[key] !== value) object[key] = restored(value);
      }
    }
    assert(place === fields.length, 'no object has gained a field since its snapshot');
    place = 0;
    for (const map of this.#maps) place = this.#restoreMap(map, place);
  }

  /** Gives the place of the next map. */
  #restoreMap(map: Table, start: number): number {
    const entries = this.#entries;
    const size = entries[start] as number;
    const end = start + 1 + 2 * size;
    let place = start + 1;
    if (size > 0 && map.size === size) for (const key of map.keys()) if (key === entries[place]) place += 2;
    // Clearing is dear, and needed only where the keys or their order have changed.
    if (map.size !== size || place < end) map.clear();
    for (place = start + 1; place < end; place += 2) map.set(entries[place], restored(entries[place + 1]));
    return end;
  }
}

const isFixed = (item: unknown): boolean =>
  typeof item === 'number' || (typeof item === 'object' && item !== null && Object.isFrozen(item));
