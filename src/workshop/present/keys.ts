export type KeyAction = 'next' | 'back' | 'blank' | 'join' | 'languages' | 'theme' | 'full-screen';

export type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'repeat'>;

/** Clickers send PageDown and PageUp or the arrows, `.` or B to blank, and F5 to start the show. */
const ACTIONS: Record<string, KeyAction> = {
  pagedown: 'next',
  arrowright: 'next',
  arrowdown: 'next',
  ' ': 'next',
  pageup: 'back',
  arrowleft: 'back',
  arrowup: 'back',
  b: 'blank',
  '.': 'blank',
  q: 'join',
  l: 'languages',
  t: 'theme',
  f: 'full-screen',
  f5: 'full-screen',
};

/** What the key has printed on it in Latin. A Russian layout gives `и` for B, and a Korean one `ㅠ` or `Process`. */
function latinOf({ code }: Press): string {
  return { Period: '.', Space: ' ' }[code] ?? code.replace(/^Key/, '').toLowerCase();
}

export function actionOf(press: Press): KeyAction | null {
  // A held button must not run through a question to its answer.
  if (press.ctrlKey || press.metaKey || press.altKey || press.repeat) return null;
  const isOwnLetter = /^[ -~]$/.test(press.key);
  const action = ACTIONS[press.key.toLowerCase()] ?? (isOwnLetter ? undefined : ACTIONS[latinOf(press)]);
  return press.key === ' ' && press.shiftKey ? 'back' : (action ?? null);
}

export function isPageKey(key: string): boolean {
  return key === 'PageDown' || key === 'PageUp';
}

/** Whether the focused element needs this key itself. A clicker's page keys work from any button or slider. */
export function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog')) return true;
  if (isPageKey(key)) return false;
  if (target.matches('input[type=range]')) return key.startsWith('Arrow');
  if (target.matches('button, summary, input[type=checkbox]')) return key === ' ';
  return target.matches('input, textarea, select');
}
