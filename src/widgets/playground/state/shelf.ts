import { atom, type ReadableAtom } from 'nanostores';
import { canonical, identityOf } from './identity.ts';
import { attempt, type Sandbox } from './sandbox.ts';
import type { TextStore } from './storage.ts';
import { besideOf, isOfNewerVersion, newId, readShelved, SHELF_PREFIX, type Shelved, shelvedText } from './stored.ts';
import type { Workspace } from './workspace.ts';

export interface Shelf {
  /** The entry on screen. Null for a starting point that the user has not changed. */
  $id: ReadableAtom<string | null>;
  $keeping: ReadableAtom<'lasting' | 'tab' | 'full'>;
  /** The latest first. */
  list(): Shelved[];
  save(): void;
  /** Shows something else and leaves the present work on the shelf. False if it was refused. */
  open(workspace: Workspace, atMs: number, options?: { isStartingPoint: boolean }): Promise<boolean>;
  remove(id: string): void;
  /** Opens the latest entry, if there is one that can be shown. */
  resume(): Promise<boolean>;
  /** Whether a newer playground has left work here, which this one neither shows nor touches. */
  hasNewer(): boolean;
  /** Stops saving. */
  close(): void;
}

const contentOf = ({ branches }: Workspace): string =>
  branches.map((branch) => branch.letter + identityOf(branch.experiment) + canonical(besideOf(branch))).join();

/** Saves every change of the sandbox. Nothing leaves the shelf unless the user removes it. */
export function createShelf(sandbox: Sandbox, store: TextStore, now: () => number = Date.now): Shelf {
  const $id = atom<string | null>(null);
  const $keeping = atom<'lasting' | 'tab' | 'full'>(store.isLasting ? 'lasting' : 'tab');
  /** Entries that the store had no room for. They can be opened again until the page is left. */
  const unsaved = new Map<string, Shelved>();
  /** The branches as this tab last read or wrote them. */
  let known = contentOf(sandbox.$workspace.get());

  const find = (id: string): Shelved | null => unsaved.get(id) ?? readShelved(id, store.read(SHELF_PREFIX + id));
  const list = (): Shelved[] => {
    const ids = store.keys().flatMap((key) => (key.startsWith(SHELF_PREFIX) ? key.slice(SHELF_PREFIX.length) : []));
    const entries = [...new Set([...ids, ...unsaved.keys()])].flatMap((id) => find(id) ?? []);
    return entries.sort((a, b) => b.savedAtMs - a.savedAtMs);
  };
  const write = (id: string = newId()): void => {
    const entry = { savedAtMs: now(), atMs: sandbox.nowMs(), workspace: sandbox.$workspace.get() };
    known = contentOf(entry.workspace);
    $id.set(id);
    if (store.write(SHELF_PREFIX + id, shelvedText(entry))) {
      unsaved.delete(id);
      if (unsaved.size === 0) $keeping.set(store.isLasting ? 'lasting' : 'tab');
    } else {
      unsaved.set(id, { ...entry, id });
      $keeping.set('full');
    }
  };
  const save = (): void => {
    const stored = find($id.get() ?? '');
    // If another tab has changed this entry, a change made here goes on as an entry of its own.
    if (stored && contentOf(stored.workspace) === known) write(stored.id);
    else if (contentOf(sandbox.$workspace.get()) !== known) write();
  };
  const open: Shelf['open'] = async (workspace, atMs, options) => {
    save();
    const previous = $id.get();
    // What arrives is no change of the present entry, and must not be saved over it.
    const leave = (): void => {
      known = contentOf(workspace);
      $id.set(null);
    };
    if (!(await attempt(sandbox, sandbox.load(workspace, atMs, leave)))) return false;
    if (!options?.isStartingPoint) write(list().find((entry) => contentOf(entry.workspace) === known)?.id);
    if (previous !== null && previous !== $id.get()) sandbox.$notice.set({ kind: 'shelved' });
    return true;
  };
  const close = sandbox.$workspace.listen(save);

  return {
    $id,
    $keeping,
    list,
    save,
    open,
    close,
    hasNewer: () => store.keys().some(isOfNewerVersion),
    remove(id) {
      unsaved.delete(id);
      store.write(SHELF_PREFIX + id, null);
    },
    async resume() {
      const [latest] = list();
      const isOpen = latest !== undefined && (await open(latest.workspace, latest.atMs));
      if (!isOpen) sandbox.$notice.set(null);
      return isOpen;
    },
  };
}
