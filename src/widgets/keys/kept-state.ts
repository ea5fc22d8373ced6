import { useRef, useState } from 'preact/hooks';
import { useHandover } from '../player/hooks.ts';

/** State that is changed a few fields at a time and survives a switch of language. */
export function useKeptState<State extends object>(
  id: string,
  first: State,
): [State, (change: Partial<State>) => void] {
  const [state, setState] = useState(first);
  const latest = useRef(state);
  latest.current = state;
  useHandover(id, () => latest.current, setState);
  return [state, (change) => setState((old) => ({ ...old, ...change }))];
}
