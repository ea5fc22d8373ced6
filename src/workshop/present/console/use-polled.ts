import { useEffect, useState } from 'preact/hooks';

export interface Polled<Value> {
  /** The last that arrived. */
  value: Value | null;
  /** Why the latest request failed, if it did. */
  error: unknown;
}

const EVERY_MS = 3000;

/** Asks again a few seconds after each reply, and at once when `key` changes. */
export function usePolled<Value>(ask: (() => Promise<Value>) | null, key: unknown): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>({ value: null, error: null });
  useEffect(() => {
    if (!ask) return setPolled({ value: null, error: null });
    let isOver = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      const reply = await ask().then(
        (value) => ({ value, error: null }),
        (error: unknown) => ({ error }),
      );
      if (isOver) return;
      setPolled((last) => ({ ...last, ...reply }));
      timer = setTimeout(poll, EVERY_MS);
    };
    void poll();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [key]);
  return polled;
}
