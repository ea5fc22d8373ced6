/** For what no experiment can make false. A failure is a fault of the engine, and stops the run before it misleads. */
export function assert(holds: unknown, invariant: string): asserts holds {
  if (!holds) throw new Error(`Broken invariant: ${invariant}`);
}

/** For lookups that a checked experiment guarantees. */
export function required<Key, Value>(map: { get(key: Key): Value | undefined }, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`The world has no ${String(key)}`);
  return value;
}
