/** As much of the browser's `Storage` as the shelf needs. `write` throws when the text can't be kept. */
export interface TextStore {
  /** False where it ends with the tab. */
  isLasting: boolean;
  keys(): string[];
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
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
  const write = (key: string, text?: string): void => {
    holder.name = JSON.stringify({ ...entries(), [key]: text });
  };
  return {
    isLasting: false,
    keys: () => Object.keys(entries()),
    read: (key) => entries()[key] ?? null,
    write,
    remove: write,
  };
}

/** Where site data is blocked, the window's name still outlives a reload and a switch of language. */
export function browserStore(): TextStore {
  try {
    const storage = localStorage;
    return {
      isLasting: true,
      keys: () => Object.keys(storage),
      read: (key) => storage.getItem(key),
      write: (key, text) => storage.setItem(key, text),
      remove: (key) => storage.removeItem(key),
    };
  } catch {
    return namedStore(window);
  }
}
