import type { Experiment, Link, SettingLevel } from '@offset-zero/sim';
import { atom, type WritableAtom } from 'nanostores';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { PRESET_START_MS } from './state/presets.ts';
import { createSandbox, type Sandbox } from './state/sandbox.ts';

export const TABS = ['story', 'differences', 'logs', 'setup', 'script', 'search', 'scene', 'text'] as const;
export type Tab = (typeof TABS)[number];

/** Something in the picture that can be clicked. */
export type Thing =
  /** A controller too. */
  | { kind: 'broker'; id: number }
  | { kind: 'link'; link: Link }
  | { kind: 'network' }
  | { kind: 'rack' | 'partition' | 'producer' | 'consumer'; name: string };

/** Whose form is open. The brokers share one, with no name. */
export interface Subject {
  level: SettingLevel;
  name: string;
}

/** What the parts of the page share: the work, and which views of it are open. */
export interface Desk {
  sandbox: Sandbox;
  $tab: WritableAtom<Tab>;
  /** Counts the requests to bring the tabs on screen. */
  $reveals: WritableAtom<number>;
  $subject: WritableAtom<Subject>;
  /** The partition whose logs are drawn in full. */
  $partition: WritableAtom<string>;
  $inspected: WritableAtom<{ thing: Thing; anchor: HTMLElement } | null>;
  /** Off, several faults can strike in the same millisecond. */
  $playsOn: WritableAtom<boolean>;
  reveal(tab: Tab): void;
}

export function createDesk(first: Experiment): Desk {
  const desk: Desk = {
    sandbox: createSandbox(first, PRESET_START_MS),
    $tab: atom<Tab>('story'),
    $reveals: atom(0),
    $subject: atom<Subject>({ level: 'broker', name: '' }),
    $partition: atom(''),
    $inspected: atom(null),
    $playsOn: atom(true),
    reveal(tab) {
      desk.$inspected.set(null);
      desk.$tab.set(tab);
      desk.$reveals.set(desk.$reveals.get() + 1);
    },
  };
  return desk;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}
