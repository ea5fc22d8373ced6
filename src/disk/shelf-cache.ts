import type { Shelf } from '@offset-zero/sim';

/** Gives a shelf that notes what is read from it. */
export type Watch = (shelf: Shelf) => Shelf;

/**
 * Keeps each result while the files that it read from watched shelves have the same text, so that the dev server
 * never shows an old one. Results are shared: read them, and don't change them.
 */
export function shelfCache<Value>(): (key: string, load: (watch: Watch) => Value) => Value {
  const known = new Map<string, { value: Value; reads: (() => boolean)[] }>();
  return (key, load) => {
    const kept = known.get(key);
    if (kept?.reads.every((isUnchanged) => isUnchanged())) return kept.value;
    const reads: (() => boolean)[] = [];
    const value = load((shelf) => ({
      names: shelf.names,
      find(name) {
        const file = shelf.find(name);
        reads.push(() => shelf.find(name)?.text === file?.text);
        return file;
      },
    }));
    known.set(key, { value, reads });
    return value;
  };
}
