import type { Past } from './service.ts';

/**
 * Not Kafka: a shop's database beside its topic. The run's marks are the database's commits: `order-ID` saves an order,
 * `outbox-ID` saves it together with a row in the outbox, and `relayed-ID` deletes that row. An event's value is its order's id.
 */
export interface Order {
  id: string;
  isSaved: boolean;
  isInOutbox: boolean;
  /** How many times its event is in Kafka. */
  events: number;
  /** `unannounced` has no event and nothing that would send one; `phantom` is an event with no order. */
  state: 'agreed' | 'queued' | 'repeated' | 'unannounced' | 'phantom';
}

export function ordersAfter({ facts, ledger }: Past): Order[] {
  const marks = facts.flatMap((fact) => (fact.type === 'marked' ? fact.name : []));
  const saved = marks.flatMap((name) => /^(?:order|outbox)-(.+)/.exec(name)?.[1] ?? []);
  // A partition with no leader has no offsets to tell, and yet its disks hold the record.
  const published = ledger.flatMap(({ value, offsets, holders }) =>
    (offsets.length > 0 ? offsets : holders.slice(0, 1)).map(() => String(value)),
  );
  return [...new Set([...saved, ...published])].map((id) => {
    const isSaved = saved.includes(id);
    const isInOutbox = marks.includes(`outbox-${id}`) && !marks.includes(`relayed-${id}`);
    const events = published.filter((value) => value === id).length;
    const settled = events === 0 ? 'unannounced' : 'agreed';
    const state = !isSaved ? 'phantom' : events > 1 ? 'repeated' : isInOutbox ? 'queued' : settled;
    return { id, isSaved, isInOutbox, events, state };
  });
}
