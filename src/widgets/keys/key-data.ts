import type { Client } from '@offset-zero/sim';
import { atom } from 'nanostores';
import { useEffect, useState } from 'preact/hooks';
import { useHandover } from '../player/hooks.ts';
import type { Sample } from './samples.ts';

/** What the learner chose in the tool for skew. The tool for moves shares the list. */
export interface KeyData {
  /** Null while the learner's own list is shown. A sample can't be edited, so nothing done to one touches that list. */
  sample: Sample | null;
  ownText: string | null;
  count: number;
  client: Client;
}

const FIRST: KeyData = { sample: 'orders', ownText: null, count: 6, client: 'java' };
const $data = atom(FIRST);

/** Both tools give one `id`, so whichever wakes first after a switch of language brings the list back for both. */
export function useKeyData(id: string): [KeyData, (change: Partial<KeyData>) => void] {
  // A tool that wakes later must first match the frame that the server drew.
  const [data, setData] = useState(FIRST);
  useEffect(() => $data.subscribe(setData), []);
  useHandover(id, () => $data.get(), $data.set);
  return [data, (change) => $data.set({ ...$data.get(), ...change })];
}
