export const THEME_KEY = 'offset-zero:theme:1';
export const LANGUAGE_KEY = 'offset-zero:language:1';

/** Storage may be blocked or full. The choice then lasts for this page only. */
export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {}
}
