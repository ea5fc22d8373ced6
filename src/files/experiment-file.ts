import { readFileSync, statSync } from 'node:fs';
import { type Experiment, ExperimentError, LIMITS, nearestName, type Params, parseExperiment } from '@offset-zero/sim';
import { problemText } from './problem-text.ts';

/** A fault in something the user gave. Its message is complete, so it is shown without a stack trace. */
export class InputError extends Error {}

const MOST_PROBLEMS_SHOWN = 20;
const MOST_BYTES_PER_CHARACTER = 4;

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

/** Runs `work`, and reports any `ExperimentError` from it against the file. */
export function blamingFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error;
    const lines = error.problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => problemText(file, problem));
    const unshown = error.problems.length - lines.length;
    throw new InputError([...lines, ...(unshown > 0 ? [`${file}: and ${unshown} more`] : [])].join('\n'));
  }
}

export function loadExperiment(file: string, params: Params = {}): Experiment {
  return blamingFile(file, () => parseExperiment(readTextFile(file), params));
}

/** The file as written, or one of its `variants`. */
export function loadVariant(file: string, variant: string | undefined): Experiment {
  const base = loadExperiment(file);
  if (variant === undefined) return base;
  if (Object.hasOwn(base.variants, variant)) return loadExperiment(file, base.variants[variant]);
  const nearest = nearestName(variant, Object.keys(base.variants));
  throw new InputError(problemText(file, { code: 'unknown-name', kind: 'variant', name: variant, nearest, path: [] }));
}

/** Reads UTF-8, or the UTF-16 that Windows tools write. Any other encoding is refused: a guess would change keys. */
export function readTextFile(file: string): string {
  const bytes = readBytes(file);
  const isLittleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const isBigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  const encoding = isLittleEndian ? 'utf-16le' : isBigEndian ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lines = new TextDecoder(encoding).decode(bytes).split('\n');
    const line = lines.findIndex((text) => text.includes('\uFFFD')) + 1;
    throw new InputError(`${file}:${line}: this line is not ${encoding.toUpperCase()} text; save the file as UTF-8`);
  }
}

function readBytes(file: string): Uint8Array {
  try {
    if (statSync(file).size <= LIMITS.fileCharacters * MOST_BYTES_PER_CHARACTER) return readFileSync(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${file}: ${READ_FAILURES[code] ?? message}`);
  }
  throw new InputError(problemText(file, { code: 'over-limit', limit: 'fileCharacters', path: [] }));
}
