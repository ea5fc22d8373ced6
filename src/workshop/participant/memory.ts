import { useState } from 'preact/hooks';

/** The 1 is the version of what is stored, so another version's entries are never read or overwritten. */
const PREFIX = 'offset-zero:room:1:';

/** Where storage is blocked or full, the tab's history entry holds the same, and that too survives a reload. */
function inHistory(): Record<string, unknown> {
  return history.state?.[PREFIX] ?? {};
}

/** `key` begins with a room's code. */
export function recall<Value>(key: string): Value | undefined {
  try {
    return (inHistory()[key] ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined) as Value;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    if (key in inHistory()) throw new Error('This entry has moved to the history.');
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    try {
      history.replaceState({ [PREFIX]: { ...inHistory(), [key]: value } }, '');
    } catch {}
  }
}

export function canStore(): boolean {
  try {
    localStorage.setItem(`${PREFIX}check`, '1');
    localStorage.removeItem(`${PREFIX}check`);
    return true;
  } catch {
    return false;
  }
}

/** State that outlives its component and the page. The component must be keyed by `key`. */
export function useKeptState<State extends object>(key: string, first: State): [State, (next: State) => void] {
  const [state, setState] = useState<State>(() => ({ ...first, ...recall<State>(key) }));
  return [
    state,
    (next) => {
      keep(key, next);
      setState(next);
    },
  ];
}
