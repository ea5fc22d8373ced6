/** How wide a fold is, in cells. */
const FOLD = 0.5;

/** The offsets that a partition's rows have room for. The stretches between them are folded away. */
export interface Columns {
  shown: ReadonlySet<number>;
  folds: { from: number; to: number; at: number }[];
  /** In cells. */
  width: number;
  /** How many cells from the left an offset begins; the middle of its fold if it is inside one. */
  at(offset: number): number;
}

function layOut(start: number, end: number, shown: ReadonlySet<number>): Columns {
  const places = new Map<number, number>();
  const folds: Columns['folds'] = [];
  let [next, width] = [start, 0];
  const foldUpTo = (to: number): void => {
    if (to <= next) return;
    folds.push({ from: next, to, at: width });
    places.set(next, width);
    width += FOLD;
  };
  for (const offset of [...shown].sort((a, b) => a - b)) {
    foldUpTo(offset);
    places.set(offset, width++);
    next = offset + 1;
  }
  foldUpTo(end);
  const at = (offset: number): number => {
    const fold = folds.find(({ from, to }) => from < offset && offset < to);
    return fold ? fold.at + FOLD / 2 : (places.get(Math.max(start, offset)) ?? width);
  };
  return { shown, folds, width, at };
}

/**
 * Fits the offsets from `start` up to `end` into `capacity` cells. When they are too many, the `wanted` ones stay, the
 * first of them first, and the room that is left goes to those that lead up to the first.
 */
export function columnsFor(start: number, end: number, wanted: readonly number[], capacity: number): Columns {
  const run = (from: number, by: number, length: number): number[] => Array.from({ length }, (_, n) => from + n * by);
  if (end - start <= capacity) return layOut(start, end, new Set(run(start, 1, Math.min(end - start + 1, capacity))));
  const [first = end - 1] = wanted;
  let columns = layOut(start, end, new Set());
  for (const offset of [...wanted, ...run(first, -1, capacity), ...run(end - 1, -1, capacity)]) {
    if (offset < start || offset >= end || columns.shown.has(offset)) continue;
    const wider = layOut(start, end, new Set([...columns.shown, offset]));
    if (wider.width <= capacity) columns = wider;
  }
  return columns;
}
