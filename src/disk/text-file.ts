import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import {
  decodeFile,
  type FileKind,
  LIMITS,
  likeliestKind,
  MOST_BYTES_PER_CHARACTER,
  statesFormat,
  unfenced,
} from '@offset-zero/sim';
import { blamingFile, refuseFile } from '../i18n/english/input-error.ts';

const STANDARD_INPUT = '-';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'this path takes a file for a folder',
  EACCES: 'no permission to read it',
};

/** False for a path that can't be reached, which reading it then explains. */
export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function readTextFile(file: string): string {
  const bytes = readBytes(file, LIMITS.fileCharacters * MOST_BYTES_PER_CHARACTER);
  if (!bytes) refuseFile(file, { code: 'over-limit', limit: 'fileCharacters' });
  return blamingFile(file, () => unfenced(decodeFile(file, bytes).text));
}

/** A pipe gives its bytes only once, and a command may look at a file before it loads it. */
const piped = new Map<string, Uint8Array>();

/** Reads to the end, or until there are more than `mostBytes`: a pipe has no size to ask for. */
function readPipe(file: string, mostBytes: number): Uint8Array {
  const descriptor = file === STANDARD_INPUT ? 0 : openSync(file, 'r');
  const buffer = new Uint8Array(mostBytes + 1);
  let length = 0;
  try {
    for (let count = 1; count > 0 && length < buffer.length; length += count) {
      count = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
  } finally {
    if (file !== STANDARD_INPUT) closeSync(descriptor);
  }
  return buffer.slice(0, length);
}

/** Null for a file of more than `mostBytes`. */
export function readBytes(file: string, mostBytes: number): Uint8Array | null {
  try {
    const stats = file === STANDARD_INPUT ? undefined : statSync(file);
    if (stats?.isFile() || stats?.isDirectory()) return stats.size <= mostBytes ? readFileSync(file) : null;
    const bytes = piped.get(file) ?? readPipe(file, mostBytes);
    piped.set(file, bytes);
    return bytes.length <= mostBytes ? bytes : null;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refuseFile(file, { code: 'unworded', detail: READ_FAILURES[code] ?? message });
  }
}

/** Refuses one of this program's files that is of another kind than the one asked for. */
export function expectKind(file: string, text: string, wanted: FileKind | 'cluster'): void {
  const found = statesFormat(text) ? likeliestKind(text) : undefined;
  const isWanted = found === wanted || (found === 'experiment' && wanted === 'cluster');
  if (found && !isWanted) refuseFile(file, { code: 'other-file', found, wanted });
}
