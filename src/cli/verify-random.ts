import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomExperimentText } from '../kafka/random/generate.ts';
import { ROOT, SOURCES } from '../kafka/trials.ts';
import { UsageError } from './command.ts';

const MOST_SEEDS = 200;

function readSeeds(text: string): number[] {
  const ranges = text.split(',').map((part) => {
    const [, first, last = first] = /^\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?$/.exec(part) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length >= 1)) throw new UsageError(`--random takes seeds such as 7, 1-25 or 3,8; found "${part}".`);
    return { first: Number(first), length };
  });
  if (ranges.reduce((sum, { length }) => sum + length, 0) > MOST_SEEDS) {
    throw new UsageError(`--random takes at most ${MOST_SEEDS} seeds at a time.`);
  }
  return ranges.flatMap(({ first, length }) => Array.from({ length }, (_, index) => first + index));
}

/** A kept seed stays as it was written. A new one is kept if it is to be recorded, and else goes to a temporary folder. */
export function randomFiles(seeds: string, areToBeKept: boolean): string[] {
  const keptFolder = join(ROOT, SOURCES.random.folder);
  let folder = areToBeKept ? keptFolder : undefined;
  return readSeeds(seeds).map((seed) => {
    const name = `seed-${String(seed).padStart(2, '0')}.yaml`;
    if (existsSync(join(keptFolder, name))) return join(keptFolder, name);
    folder ??= mkdtempSync(join(tmpdir(), 'offset-zero-random-'));
    const file = join(folder, name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, randomExperimentText(seed));
    console.error(`Wrote ${file}`);
    return file;
  });
}
