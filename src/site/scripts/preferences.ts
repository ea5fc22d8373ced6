export const THEME_KEY = 'offset-zero:theme:1';
export const LANGUAGE_KEY = 'offset-zero:language:1';
/** `whole` or `lessons`. */
export const READING_MODE_KEY = 'offset-zero:reading-mode:1';

/** Storage may be blocked or full. The choice then lasts for this page only. */
export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {}
}

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
