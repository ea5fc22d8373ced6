/** What a page leaves for the next one in the same tab. */

export function handOver(key: string, state: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(state));
  } catch {}
}

/** Uses the state once. Where storage is blocked or the state is damaged, the page simply starts afresh. */
export function takeOver<State>(key: string, use: (state: State) => void): void {
  try {
    const stored = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    if (stored) use(JSON.parse(stored));
  } catch {}
}
