import { useState } from 'preact/hooks';
import { recallJson, remember } from '../../widgets/storage/stored.ts';

/** The 1 is the version of what is stored, so another version's entries are never read or overwritten. */
const PREFIX = 'offset-zero:room:1:';

/** Where storage is blocked or full, the tab's history entry holds the same, and that too survives a reload. */
function inHistory(): Record<string, unknown> {
  return history.state?.[PREFIX] ?? {};
}

/** `key` begins with a room's code. */
export function recall<Value>(key: string): Value | undefined {
  return (inHistory()[key] ?? recallJson(PREFIX + key) ?? undefined) as Value | undefined;
}

export function keep(key: string, value: unknown): void {
  if (!(key in inHistory()) && remember(PREFIX + key, JSON.stringify(value))) return;
  // A browser may refuse a page that changes its history too often.
  try {
    history.replaceState({ [PREFIX]: { ...inHistory(), [key]: value } }, '');
  } catch {}
}

export function canStore(): boolean {
  return remember(`${PREFIX}check`, '1') && remember(`${PREFIX}check`, null);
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
