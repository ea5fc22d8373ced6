/**
 * A deep copy that shares functions and frozen objects. It keeps the aliasing of plain objects, but a list or a map that
 * can change must have one owner. A list that starts with a number or a frozen object is taken to hold only such items.
 */
export function cloneGraph<Value extends object>(root: Value): Value {
  const copies = new Map<object, object>();
  const unfilled: Record<string, unknown>[] = [];
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return isShared(value[0]) ? value.slice() : value.map(copyOf);
    const known = copies.get(value);
    if (known) return known;
    if (value instanceof Map) {
      const map = new Map();
      for (const [key, item] of value) map.set(key, copyOf(item));
      return map;
    }
    if (Object.isFrozen(value)) return value;
    const copy = shallowCopy(value);
    copies.set(value, copy);
    unfilled.push(copy);
    return copy;
  };
  const result = copyOf(root) as Value;
  for (let copy = unfilled.pop(); copy; copy = unfilled.pop()) {
    for (const key in copy) {
      const value = copy[key];
      if (typeof value === 'object' && value !== null) copy[key] = copyOf(value);
    }
  }
  return result;
}

/** A spread that meets few shapes is several times faster, and most of a world is timers and events. */
function shallowCopy(value: object): Record<string, unknown> {
  if ('periodMs' in value) return { ...value };
  if ('route' in value) return { ...value };
  if ('sleepers' in value) return { ...value };
  return { ...value };
}

const isShared = (item: unknown): boolean => typeof item === 'number' || (item != null && Object.isFrozen(item));
