/** A deep copy that keeps aliasing, and shares functions and frozen objects. */
export function cloneGraph<Value>(root: Value): Value {
  const copies = new Map<object, object>();
  const unfilled: object[] = [];
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
    let copy = copies.get(value);
    if (!copy) {
      copy = Array.isArray(value) ? value.slice() : value instanceof Map ? new Map(value) : { ...value };
      copies.set(value, copy);
      unfilled.push(copy);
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
