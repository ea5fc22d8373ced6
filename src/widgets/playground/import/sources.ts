import { decodeText, IMPORT_LIMITS, type ImportSource, MOST_IMPORTED_BYTES } from '@offset-zero/sim';
import { atom } from 'nanostores';

/** In memory only, as it may hold passwords. It outlives the dialog, so that closing it by accident loses nothing. */
export const $pasted = atom('');
export const $files = atom<readonly ImportSource[]>([]);
/** The release that the cluster was created with, or empty to go by the files. */
export const $kafka = atom('');

export type FileRefusal = { code: 'over-limit'; limit: 'files' | 'characters' } | { code: 'unreadable'; file: string };

/** Each broker's file is called server.properties, so a second of one name is numbered and not replaced. */
export function addSource({ name, text }: ImportSource): void {
  const files = $files.get();
  if (files.some((file) => file.name === name && file.text === text)) return;
  let unique = name;
  for (let copy = 2; files.some((file) => file.name === unique); copy++) unique = `${name} (${copy})`;
  $files.set([...files, { name: unique, text }]);
}

/** Sizes are checked first, so that a log of gigabytes is never read. */
export async function readFiles(files: readonly File[]): Promise<ImportSource[] | FileRefusal> {
  if (files.length + $files.get().length > IMPORT_LIMITS.files) return { code: 'over-limit', limit: 'files' };
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes > MOST_IMPORTED_BYTES) return { code: 'over-limit', limit: 'characters' };
  const sources: ImportSource[] = [];
  for (const file of files) {
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return { code: 'unreadable', file: file.name };
    sources.push({ name: file.name, text: decodeText(new Uint8Array(buffer)).text });
  }
  return sources;
}
