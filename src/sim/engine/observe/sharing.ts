type Parts = Record<string | number, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/**
 * `next`, with each part that equals the same part of `previous` replaced by that one. Little changes from one mark to
 * the following, so a run's marks then take the room of their differences. Both are plain data, and neither is changed.
 */
export function sharing<Value>(previous: Value | undefined, next: Value): Value {
  if (previous === next || !hasParts(previous) || !hasParts(next)) return next;
  const keys = Array.isArray(next) ? null : Object.keys(next);
  const count = (keys ?? next).length as number;
  let isSame = count === (keys ? Object.keys(previous) : previous).length;
  let copy: Parts | undefined;
  for (let index = 0; index < count; index++) {
    const key = keys?.[index] ?? index;
    const known = Object.hasOwn(previous, key) ? previous[key] : undefined;
    const own = next[key];
    const part = sharing(known, own);
    isSame &&= part === known;
    if (part === own) continue;
    copy ??= (Array.isArray(next) ? next.slice() : { ...next }) as Parts;
    copy[key] = part;
  }
  return (isSame ? previous : (copy ?? next)) as Value;
}
