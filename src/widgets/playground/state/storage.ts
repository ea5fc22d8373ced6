import { isStorageBlocked, recall, remember, storedKeys } from '../../storage/stored.ts';

/** Where the shelf keeps its entries. */
export interface TextStore {
  /** False where it ends with the tab. */
  isLasting: boolean;
  keys(): string[];
  read(key: string): string | null;
  /** Null removes the entry. False if there is no room. */
  write(key: string, text: string | null): boolean;
}

/** All entries as one JSON text in `holder.name`. */
export function namedStore(holder: { name: string }): TextStore {
  const entries = (): Record<string, string> => {
    try {
      return { ...JSON.parse(holder.name) };
    } catch {
      return {};
    }
  };
  return {
    isLasting: false,
    keys: () => Object.keys(entries()),
    read: (key) => entries()[key] ?? null,
    write(key, text) {
      holder.name = JSON.stringify({ ...entries(), [key]: text ?? undefined });
      return true;
    },
  };
}

/** Where site data is blocked, the window's name still outlives a reload and a switch of language. */
export function browserStore(): TextStore {
  return isStorageBlocked() ? namedStore(window) : { isLasting: true, keys: storedKeys, read: recall, write: remember };
}
