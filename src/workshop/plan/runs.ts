import {
  type Experiment,
  isQuery,
  type Json,
  nearestName,
  queryValue,
  type RunResult,
  readDuration,
  runExperiment,
} from '@offset-zero/sim';
import { readExperimentText } from '../../files/quiz-read.ts';
import type { Library } from './library.ts';
import { PLAN_LIMITS } from './limits.ts';
import type { Place } from './place.ts';
import { unknownReference } from './problem.ts';
import type { ValueFields } from './schema.ts';

export interface Played {
  experiment: Experiment;
  run: RunResult;
}

/** The name of the file as written, unless it has a variant of that name. */
const AS_WRITTEN = 'default';

export function runWithinLimit(place: Place, experiment: Experiment): RunResult {
  return place.blaming(() => runExperiment(experiment, { maxEvents: PLAN_LIMITS.runEvents }));
}

export function play(library: Library, place: Place, name: string, variant: string = AS_WRITTEN): Played {
  const file =
    library.experiment.find(name) ?? place.refuse(unknownReference('experiment', name, library.experiment.names()));
  const base = readExperimentText(file);
  const params = Object.hasOwn(base.variants, variant) ? base.variants[variant] : undefined;
  if (!params && variant !== AS_WRITTEN) {
    const nearest = nearestName(variant, [...Object.keys(base.variants), AS_WRITTEN]);
    place.refuse({ code: 'unknown-name', kind: 'variant', name: variant, nearest });
  }
  const experiment = { ...(params ? readExperimentText(file, params) : base), expect: [], variants: {} };
  return { experiment, run: runWithinLimit(place, experiment) };
}

/** A moment is the end of a millisecond, so a fault that follows a mark at once would already show at the mark. */
function markMoment({ experiment: { steps }, run }: Played, mark: string): number {
  const index = steps.findIndex((step) => step.type === 'mark' && step.name === mark);
  const next = steps.slice(index).find(({ type }) => type !== 'mark');
  const isCrowded = steps[index - 1]?.type === 'wait' && next !== undefined && next.type !== 'wait';
  return (run.marks[mark]?.atMs ?? 0) - (isCrowded ? 1 : 0);
}

/** `moment` is a mark, `end`, a time such as `12s`, or a query that gives a time. */
export function momentOf(place: Place, played: Played, moment: string): number {
  const { run } = played;
  if (Object.hasOwn(run.marks, moment)) return markMoment(played, moment);
  if (moment === 'end') return run.atMs;
  const isAsked = moment.includes('.') && isQuery(moment);
  const atMs = readDuration(moment) ?? (isAsked ? place.blaming(() => queryValue(run, moment)) : undefined);
  if (atMs === undefined) place.refuse(unknownReference('mark', moment, [...Object.keys(run.marks), 'end']));
  return typeof atMs === 'number' && atMs >= 0 && atMs <= run.atMs
    ? atMs
    : place.refuse({ code: 'no-moment', found: moment });
}

/** `own` is the run that a value reads unless it names another. */
export function readValues(
  library: Library,
  step: Place,
  values: Record<string, ValueFields>,
  own?: { name: string; run: RunResult },
): Record<string, Json> {
  const read = ({ get, of, variant }: ValueFields, place: Place): Json => {
    const name = of ?? own?.name ?? place.refuse({ code: 'missing', name: 'of' });
    const run = own && of === undefined && variant === undefined ? own.run : play(library, place, name, variant).run;
    const value = place.blaming(() => queryValue(run, get));
    const items = Array.isArray(value) ? value : [value];
    const fits = items.length > 0 && items.every((item) => typeof item !== 'object');
    return fits ? value : place.refuse({ code: 'no-value', query: get });
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, read(value, step.at('values', name))]),
  );
}
