import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Experiment, stepsAndActions, withSettings } from '@offset-zero/sim';
import { loadExperiment, loadVariant } from '../disk/course-files.ts';
import { PACKAGE_ROOT } from '../disk/package-root.ts';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import { scaleTime } from './scale.ts';
import { NO_TERMS, readTerms, type Terms } from './terms.ts';

export const ROOT: string = PACKAGE_ROOT;
export const TERMS_FOLDER = join(ROOT, 'test/kafka/terms');

/** The folders whose every experiment must have a recording, and how their names begin. */
export const SOURCES = {
  lesson: { folder: 'content/experiments', prefix: '' },
  case: { folder: 'test/kafka/cases', prefix: 'cases/' },
  random: { folder: 'test/kafka/random', prefix: 'random/' },
  found: { folder: 'test/kafka/found', prefix: 'found/' },
} as const;

export type Source = keyof typeof SOURCES;

/** One run to compare: a file as written or one of its variants, under its terms. */
export interface Trial {
  file: string;
  variant: string | null;
  /** Both are null for a file outside `SOURCES`, which has no terms and no recording. */
  source: Source | null;
  /** Its path in its source, without `.yaml` and with the source's prefix. */
  name: string | null;
  terms: Terms;
  /** After scaling: what both sides run. */
  experiment: Experiment;
  hash: string;
}

export function filesUnder(folder: string, ending: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => ending.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function experimentsUnder(folder: string): string[] {
  return filesUnder(folder, /\.ya?ml$/).filter((file) => !resolve(file).startsWith(TERMS_FOLDER + sep));
}

export function everyExperimentFile(): string[] {
  return Object.values(SOURCES).flatMap(({ folder }) => experimentsUnder(join(ROOT, folder)));
}

function identify(file: string): Pick<Trial, 'source' | 'name'> {
  for (const [source, { folder, prefix }] of Object.entries(SOURCES)) {
    const path = relative(join(ROOT, folder), resolve(file));
    if (path.startsWith('..') || isAbsolute(path)) continue;
    return {
      source: source as Source,
      name:
        prefix +
        path
          .split(sep)
          .join('/')
          .replace(/\.ya?ml$/, ''),
    };
  }
  return { source: null, name: null };
}

export function loadTrial(file: string, variant: string | null = null): Trial {
  const { source, name } = identify(file);
  const written = loadVariant(file, variant ?? undefined);
  const termsFile = join(TERMS_FOLDER, `${name}.yaml`);
  const terms = name === null ? NO_TERMS : readTerms(termsFile, variant, Object.keys(written.variants));
  const moments = ['end', ...stepsAndActions(written).flatMap((step) => (step.type === 'mark' ? step.name : []))];
  const unknown = terms.chance.flatMap(({ at = [] }) => at).find((mark) => !moments.includes(mark));
  if (unknown !== undefined) throw new InputError(`${termsFile}: the experiment has no mark "${unknown}"`);
  const { params, settings, time } = terms.scale ?? {};
  let experiment = params
    ? loadExperiment(file, { ...(variant === null ? {} : written.variants[variant]), ...params })
    : written;
  if (time) experiment = scaleTime(experiment, time);
  if (settings) experiment = blamingFile(termsFile, () => withSettings(experiment, settings));
  return { file, variant, source, name, terms, experiment, hash: hashOf(experiment) };
}

/** The file as written, then each variant. */
export function loadTrials(file: string): Trial[] {
  return [null, ...Object.keys(loadExperiment(file).variants)].map((variant) => loadTrial(file, variant));
}

/** Covers what real Kafka is given, so comments, the order of settings, claims and the engine's seed may change. */
export function hashOf({ expect: _, variants: __, seed: ___, settleMs, ...given }: Experiment): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const text = JSON.stringify({ ...given, settleMs: given.actions.length > 0 ? settleMs : 0 }, sortKeys);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
