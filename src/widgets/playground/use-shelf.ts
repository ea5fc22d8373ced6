import { BEFORE_START_MS, decodeLink, LinkError } from '@offset-zero/sim';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Desk } from './desk.ts';
import { PRESET_START_MS, PRESETS, type PresetName, type Presets } from './state/presets.ts';
import { createShelf, type Shelf } from './state/shelf.ts';
import { browserStore } from './state/storage.ts';
import { OLD_TEXT_KEYS } from './state/stored.ts';
import { workspaceOf, workspaceOfRun } from './state/workspace.ts';

function changeAddress(change: (address: URL) => void): void {
  const address = new URL(location.href);
  change(address);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}

/** A starting point is not stored until it is changed. Until then, the address is what a reload returns to. */
export async function openPreset(shelf: Shelf, presets: Presets, name: PresetName): Promise<void> {
  await shelf.open(workspaceOf(presets[name]), PRESET_START_MS, { isStartingPoint: true });
  changeAddress(({ searchParams }) => searchParams.set('preset', name));
}

/** A link that has been opened leaves the address, or a reload would show it again instead of the work done on it. */
async function openLink({ sandbox, $tab, $inspected }: Desk, shelf: Shelf): Promise<void> {
  try {
    const run = decodeLink(location.hash);
    if (!run || !(await shelf.open(workspaceOfRun(run), run.atMs ?? BEFORE_START_MS))) return;
    $inspected.set(null);
    $tab.set(sandbox.$workspace.get().compared === null ? 'story' : 'differences');
    changeAddress((address) => Object.assign(address, { hash: '' }));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    sandbox.$notice.set({ kind: 'link', problem: error.problem });
  }
}

/** Ties the desk to the browser's storage and address. Null on the server and in the first frame. */
export function useShelf(desk: Desk, presets: Presets): Shelf | null {
  const [connected, setConnected] = useState<Shelf | null>(null);
  useLayoutEffect(() => {
    const store = browserStore();
    const shelf = createShelf(desk.sandbox, store);
    const asked = new URLSearchParams(location.search).get('preset');
    const preset = PRESETS.find((name) => name === asked);
    const forgetPreset = shelf.$id.listen(
      (id) => id && changeAddress(({ searchParams }) => searchParams.delete('preset')),
    );
    const followLink = (): Promise<void> => openLink(desk, shelf);
    const begin = (): Promise<void> => (preset ? openPreset(shelf, presets, preset) : shelf.resume()).then(followLink);
    if (Object.values(OLD_TEXT_KEYS).some((key) => store.read(key) !== null)) {
      import('./state/old-texts.ts')
        .then(({ adoptOldTexts }) => adoptOldTexts(store, shelf.list(), presets[PRESETS[0]]))
        .finally(begin);
    } else begin();

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('hashchange', followLink, { signal });
    // Changes are saved as they are made. These save the moment as well.
    for (const type of ['pagehide', 'offset-zero:leave']) addEventListener(type, shelf.save, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && shelf.save(), { signal });
    setConnected(shelf);
    return () => {
      listening.abort();
      forgetPreset();
      shelf.close();
    };
  }, [desk]);
  return connected;
}
