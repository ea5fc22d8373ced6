export interface Ordered {
  atMs: number;
  /** Breaks ties within a millisecond. */
  order: number;
}

/** A binary heap in a plain array, so that a snapshot of the world can copy it like any other data. */

function precedes(a: Ordered, b: Ordered): boolean {
  return a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);
}

export function push<Item extends Ordered>(heap: Item[], item: Item): void {
  let index = heap.length;
  while (index > 0) {
    const parentIndex = (index - 1) >> 1;
    const parent = heap[parentIndex] as Item;
    if (!precedes(item, parent)) break;
    heap[index] = parent;
    index = parentIndex;
  }
  heap[index] = item;
}

export function pop<Item extends Ordered>(heap: Item[]): Item | undefined {
  const first = heap[0];
  const last = heap.pop();
  if (last === undefined || heap.length === 0) return first;
  let index = 0;
  for (let child = 1; child < heap.length; child = index * 2 + 1) {
    if (child + 1 < heap.length && precedes(heap[child + 1] as Item, heap[child] as Item)) child++;
    if (!precedes(heap[child] as Item, last)) break;
    heap[index] = heap[child] as Item;
    index = child;
  }
  heap[index] = last;
  return first;
}
