import { useRef, useState } from 'preact/hooks';
import { useHandover } from '../player/hooks.ts';

/** State that follows the reader to the same page in the other language. */
export function useCarried<State>(id: string, first: State): [State, (state: State) => void] {
  const [state, setState] = useState(first);
  const latest = useRef(state);
  latest.current = state;
  useHandover(id, () => latest.current, setState);
  return [state, setState];
}
