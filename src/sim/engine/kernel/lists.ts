/**
 * The list with one more item. A first `push` reserves room for seventeen, and most lists on a record's path never get
 * a second item, so that room would be most of a run's memory.
 */
export function added<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

/** `previous` if it has the same items, so that a list which seldom changes is kept once and not in every fact. */
export function reused<Item>(previous: readonly Item[], next: readonly Item[]): readonly Item[] {
  if (previous.length !== next.length) return next;
  for (let index = 0; index < next.length; index++) if (previous[index] !== next[index]) return next;
  return previous;
}

/** `filter` in place, for a list that is sifted at every event. */
export function keepOnly<Item>(list: Item[], stays: (item: Item) => boolean): void {
  let count = 0;
  for (const item of list) if (stays(item)) list[count++] = item;
  while (list.length > count) list.pop();
}
