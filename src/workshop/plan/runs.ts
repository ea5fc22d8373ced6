import {
  type Experiment,
  type Json,
  nearestName,
  type Params,
  parseExperiment,
  queryValue,
  type RunResult,
  readExperimentText,
  runExperiment,
  withModels,
} from '@offset-zero/sim';
import type { Library } from './library.ts';
import { PLAN_LIMITS } from './limits.ts';
import type { Place } from './place.ts';
import type { ValueFields, Variant } from './schema.ts';

export interface Played {
  experiment: Experiment;
  run: RunResult;
}

/** An experiment's name or path, or the place where it is written out. */
export type Source = string | Place;

/** The name of the file as written, unless it has a variant of that name. */
const AS_WRITTEN = 'default';

export function runWithinLimit(place: Place, experiment: Experiment): RunResult {
  return place.blaming(() => runExperiment(experiment, { maxEvents: PLAN_LIMITS.runEvents }));
}

export function paramText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function paramsOf(place: Place, { variants }: Experiment, variant: Variant): Params {
  if (typeof variant !== 'string') return variant;
  if (Object.hasOwn(variants, variant)) return variants[variant] ?? {};
  if (variant === AS_WRITTEN) return {};
  const nearest = nearestName(variant, [...Object.keys(variants), AS_WRITTEN]);
  return place.refuse({ code: 'unknown-name', kind: 'variant', name: variant, nearest });
}

/** `asker` is where the experiment is named, and `chooser` where its variant is. */
export function play(library: Library, asker: Place, source: Source, chooser: Place, variant?: Variant): Played {
  const { file, path } =
    typeof source === 'string' ? { file: asker.find(library, 'experiment', source), path: [] } : source;
  const written = readExperimentText(file, {}, path);
  const varied =
    variant === undefined
      ? written
      : chooser.blaming(() => parseExperiment(file.text, paramsOf(chooser, written, variant), path));
  const experiment = { ...varied, expect: [], variants: {} };
  return { experiment, run: runWithinLimit(asker, experiment) };
}

/** `own` is the run that a value reads unless it names another. */
export function readValues(
  library: Library,
  step: Place,
  values: Record<string, ValueFields>,
  own?: { source: Source; run: RunResult },
): Record<string, Json> {
  const read = ({ get, of, variant }: ValueFields, place: Place): Json => {
    const source = of ?? own?.source ?? place.refuse({ code: 'missing', name: 'of' });
    const run =
      own && of === undefined && variant === undefined ? own.run : play(library, place, source, place, variant).run;
    const value = place.blaming(() => queryValue(withModels(run), get));
    const items = Array.isArray(value) ? value : [value];
    const fits = items.length > 0 && items.every((item) => typeof item !== 'object');
    return fits ? value : place.refuse({ code: 'no-value', query: get });
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, read(value, step.at('values', name))]),
  );
}
