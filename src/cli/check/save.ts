import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { type Finding, writeExperiment } from '@offset-zero/sim';
import { InputError } from '../../i18n/english/input-error.ts';
import { headline } from './text.ts';

/** Leaves room for the rest of a name, within the 255 bytes of a file system. */
const LONGEST_STEM = 60;

function blamingFolder<Result>(folder: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${folder}: findings cannot be saved there (${(error as Error).message})`);
  }
}

export function prepareFolder(folder: string): void {
  blamingFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
}

export function findingFileText(finding: Finding): string {
  return `# Found by offset-zero check: ${headline(finding)}.\n${writeExperiment(finding.experiment)}`;
}

/** Returns the file's path. A file of that name with other contents stays, and the new one gets a number. */
export function saveFinding(folder: string, source: string | null, finding: Finding): string {
  const stem = source === null ? finding.topic : parse(source).name;
  const text = findingFileText(finding);
  return blamingFolder(folder, () => {
    for (let number = 1; ; number++) {
      const path = join(folder, `${stem.slice(0, LONGEST_STEM)}-${finding.harm}${number > 1 ? `-${number}` : ''}.yaml`);
      if (!existsSync(path)) writeFileSync(path, text, { flag: 'wx' });
      if (readFileSync(path, 'utf8') === text) return path;
    }
  });
}
