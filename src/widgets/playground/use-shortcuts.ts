import { useEffect } from 'preact/hooks';
import type { Sandbox } from './state/sandbox.ts';

/** Undo and redo, by the key's place so that any layout works. Fields and dialogs keep their own. */
export function useShortcuts(sandbox: Sandbox): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).closest(
        'input:not([type="range"]), textarea, [contenteditable], dialog',
      );
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
      if (isTaken || !(event.ctrlKey || event.metaKey) || event.altKey || letter !== 'Z') return;
      event.preventDefault();
      (event.shiftKey ? sandbox.redo : sandbox.undo)();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [sandbox]);
}
