import { useEffect, useState } from 'preact/hooks';

const PAUSE_MS = 350;

/** The value once typing has paused, so that half a word is not reported as a mistake. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Lines and columns count from 1. */
export function offsetAt(text: string, line: number, column: number = 1): number {
  return text.split('\n', line - 1).reduce((sum, above) => sum + above.length + 1, column - 1);
}

/** For a field whose lines don't wrap. */
export function selectLine(field: HTMLTextAreaElement, line: number): void {
  field.focus();
  field.setSelectionRange(offsetAt(field.value, line), offsetAt(field.value, line + 1) - 1);
  field.scrollTo(0, (line - 2) * Number.parseFloat(getComputedStyle(field).lineHeight));
}
