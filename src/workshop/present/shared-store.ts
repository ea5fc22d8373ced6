import { atom, type ReadableAtom } from 'nanostores';
import { recallJson, remember } from '../../widgets/storage/stored.ts';

/** A value that this browser's windows share and that outlives them. */
export interface SharedStore<Value> {
  $value: ReadableAtom<Value | null>;
  /** False once the browser has refused to keep it. The open windows then still agree. */
  $isKept: ReadableAtom<boolean>;
  set(value: Value | null): void;
}

type Letter = { type: 'ask' } | { type: 'tell'; json: unknown };

/** The key carries the format's version. `read` gives null for whatever else lies there, which is left alone. */
export function createSharedStore<Value>(key: string, read: (json: unknown) => Value | null): SharedStore<Value> {
  const load = (): Value | null => {
    try {
      return read(recallJson(key));
    } catch {
      return null;
    }
  };
  const $value = atom(load());
  const $isKept = atom(true);
  const channel = new BroadcastChannel(key);
  const post = (letter: Letter): void => channel.postMessage(letter);
  channel.onmessage = ({ data }: MessageEvent<Letter>) => {
    if (data.type === 'tell') $value.set(data.json === null ? null : read(data.json));
    else if ($value.get() !== null && JSON.stringify(load()) !== JSON.stringify($value.get())) {
      post({ type: 'tell', json: $value.get() });
    }
  };
  // Where storage is blocked or full, another window may know better.
  post({ type: 'ask' });
  return {
    $value,
    $isKept,
    set(value) {
      $isKept.set(remember(key, value === null ? null : JSON.stringify(value)));
      post({ type: 'tell', json: value });
      $value.set(value);
    },
  };
}

/** Made on first use, since a page is also rendered where there is no browser. */
export function onFirstUse<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= create();
    return value;
  };
}
