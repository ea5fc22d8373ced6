import type { Host, QueuedEvent, TimerState } from './state.ts';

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
    unfilled.push(copy as Record<string, unknown>);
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

/**
 * Most of a world is timers, hosts and events. They are spelled out, so that a copy has the original's hidden class: spreads
 * give several, and the code that reads them then runs at half its speed.
 */
function shallowCopy(value: Partial<TimerState & QueuedEvent & Host>): object {
  if (value.periodMs !== undefined) {
    const { host, periodMs, order, handler, peer, subject, payload } = value;
    const { startMs, startedAtOrder, dueAtMs, queuedAtMs, isAsleep, isSteady } = value;
    return {
      host,
      periodMs,
      order,
      handler,
      peer,
      subject,
      payload,
      startMs,
      startedAtOrder,
      dueAtMs,
      queuedAtMs,
      isAsleep,
      isSteady,
    } satisfies Record<keyof TimerState, unknown>;
  }
  if (value.sleepers) {
    const { address, name, index, actor, isServer, handlers, node } = value;
    const { isDown, downedBy, isolatedBy, endedAtOrder, resetAtOrder, sleepers } = value;
    return {
      address,
      name,
      index,
      actor,
      isServer,
      handlers,
      node,
      isDown,
      downedBy,
      isolatedBy,
      endedAtOrder,
      resetAtOrder,
      sleepers,
    } satisfies Record<keyof Host, unknown>;
  }
  if (value.route === undefined) return { ...value };
  const { atMs, order, cause, host, sender, route, handler, payload } = value;
  return { atMs, order, cause, host, sender, route, handler, payload } satisfies Record<keyof QueuedEvent, unknown>;
}

const isShared = (item: unknown): boolean => typeof item === 'number' || (item != null && Object.isFrozen(item));
