import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import {
  decodeText,
  type Experiment,
  LIMITS,
  MOST_BYTES_PER_CHARACTER,
  nearestName,
  type Params,
  parseExperiment,
} from '@offset-zero/sim';
import { blamingFile, FileError, InputError } from './input-error.ts';

export { blamingFile, InputError };

const STANDARD_INPUT = '-';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

/** By text and params. A build asks for each experiment dozens of times, and a copy is much cheaper than a parse. */
const parsed = new Map<string, Experiment>();

export function loadExperiment(file: string, params: Params = {}): Experiment {
  const text = readTextFile(file);
  const key = JSON.stringify(params) + text;
  const experiment = parsed.get(key) ?? blamingFile(file, () => parseExperiment(text, params));
  parsed.set(key, experiment);
  return structuredClone(experiment);
}

/** The file as written, or one of its `variants`. */
export function loadVariant(file: string, variant: string | undefined): Experiment {
  const base = loadExperiment(file);
  if (variant === undefined) return base;
  if (Object.hasOwn(base.variants, variant)) return loadExperiment(file, base.variants[variant]);
  const nearest = nearestName(variant, Object.keys(base.variants));
  throw new FileError([{ file, path: [], cause: { code: 'unknown-name', kind: 'variant', name: variant, nearest } }]);
}

export function readTextFile(file: string): string {
  const bytes = readBytes(file, LIMITS.fileCharacters * MOST_BYTES_PER_CHARACTER);
  if (!bytes) throw new FileError([{ file, path: [], cause: { code: 'over-limit', limit: 'fileCharacters' } }]);
  const decoded = decodeText(bytes);
  if (decoded.badLine === null) return decoded.text;
  throw new FileError([
    { file, line: decoded.badLine, path: [], cause: { code: 'encoding', encoding: decoded.encoding } },
  ]);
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
    throw new FileError([{ file, path: [], cause: { code: 'unreadable' }, english: READ_FAILURES[code] ?? message }]);
  }
}
