import { statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../i18n/english/input-error.ts';
import { recordingPath } from '../../kafka/recording-file.ts';
import { type Check, checkTrial } from '../../kafka/recordings.ts';
import { experimentsUnder, loadTrials, ROOT, SOURCES, type Source, TERMS_FOLDER } from '../../kafka/trials.ts';

/** An experiment file that has a comparison page. */
export interface Entry {
  source: Source;
  /** From the project's root. */
  file: string;
  /** The last part of its page's address. */
  slug: string;
}

export interface Report extends Entry {
  /** The file as written, then each variant. Empty if the file, its terms or a recording can't be read. */
  checks: Check[];
}

/** A file's page takes its base name. Lessons come first, and a later namesake is prefixed with its source. */
export function withSlugs(files: readonly Omit<Entry, 'slug'>[]): Entry[] {
  const taken = new Set<string>();
  return files.map(({ source, file }) => {
    let slug = basename(file).replace(/\.ya?ml$/, '');
    while (taken.has(slug)) slug = `${source}-${slug}`;
    taken.add(slug);
    return { source, file, slug };
  });
}

export function everyEntry(): Entry[] {
  return withSlugs(
    (Object.keys(SOURCES) as Source[]).flatMap((source) =>
      experimentsUnder(join(ROOT, SOURCES[source].folder)).map((file) => ({
        source,
        file: relative(ROOT, file).split(sep).join('/'),
      })),
    ),
  );
}

const cache = new Map<string, { stamp: string; checks: Check[] }>();

/** Changes when any file behind the checks does, so that the dev server never shows an old verdict. */
function stampOf(file: string, checks: readonly Check[]): string {
  const inputs = checks.flatMap((check) => [join(TERMS_FOLDER, `${check.name}.yaml`), recordingPath(check) ?? file]);
  return [file, ...inputs].map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs).join();
}

/** The engine runs once for a file, however many widgets and pages ask. */
export function checksOf(path: string): Check[] {
  const file = resolve(ROOT, path);
  const known = cache.get(file);
  if (known && known.stamp === stampOf(file, known.checks)) return known.checks;
  try {
    const checks = loadTrials(file).map((trial) => checkTrial(trial));
    cache.set(file, { stamp: stampOf(file, checks), checks });
    return checks;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The tests fail on it. The site only has to say that it is unchecked.
    console.warn(error.message);
    return [];
  }
}

export const reportOf = (entry: Entry): Report => ({ ...entry, checks: checksOf(entry.file) });

export const everyReport = (): Report[] => everyEntry().map(reportOf);
