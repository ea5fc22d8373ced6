/** Texts that outlive the page. A browser may block its storage or have no room, and neither throws here. */

/** Learners are told when their work won't last. */
export function isStorageBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

export function storedKeys(): string[] {
  return isStorageBlocked() ? [] : Object.keys(localStorage);
}

export function recall(key: string): string | null {
  return isStorageBlocked() ? null : (localStorage[key] ?? null);
}

/** Null removes the entry. Answers whether the browser took it. */
export function remember(key: string, text: string | null): boolean {
  try {
    if (text === null) delete localStorage[key];
    else localStorage[key] = text;
    return true;
  } catch {
    return false;
  }
}

/** Null for what is absent or damaged. */
export function recallJson(key: string): unknown {
  try {
    return JSON.parse(recall(key) ?? 'null');
  } catch {
    return null;
  }
}
