import { type Experiment, type Json, settingAt, withSettings } from '@offset-zero/sim';
import { differencesOf } from '../../widgets/compare/run-labels.ts';
import { unknownReference } from './problem.ts';
import { momentOf, type Played, paramText, play, readValues } from './runs.ts';
import type { StepFields, Variant } from './schema.ts';
import { commonParts, type LooseStep, type StepContext, writing } from './step-context.ts';
import type { Scope } from './texts.ts';
import type { CompareStep } from './types.ts';

type Shared = Pick<CompareStep, 'name' | 'title' | 'lead' | 'show' | 'startMs' | 'stops'> &
  ReturnType<typeof commonParts>;

export function settingsOf(experiment: Experiment): (address: string) => Json {
  return (address) => settingAt(experiment, address) ?? null;
}

function scopeOf({ place, library }: StepContext, fields: StepFields<'run' | 'compare'>, first: Played): Scope {
  const values = readValues(library, place, fields.values, { name: fields.experiment, run: first.run });
  return { values, setting: settingsOf(first.experiment) };
}

/** Where several runs share a clock, a stop waits for the last of them to get there. */
function playingParts(
  context: StepContext,
  fields: StepFields<'run' | 'compare'>,
  runs: Played[],
  scope: Scope,
): Shared {
  const { place } = context;
  const write = writing<NonNullable<StepFields<'compare'>['ko']>>(context, fields, scope);
  const latest = (moment: string, ...path: (string | number)[]): number =>
    Math.max(...runs.map((played) => momentOf(place.at(...path), played, moment)));
  const named: [string, string][] = fields.stops.length > 0 ? fields.stops : [['end', 'end']];
  place.at('stops').limit('stops', named.length);
  const names = named.map(([name]) => name);
  write(({ captions }, _, language) => {
    const stray = Object.keys(captions).find((name) => !names.includes(name));
    if (stray !== undefined) place.at(language, 'captions', stray).refuse(unknownReference('stop', stray, names));
  });
  const startMs = fields.from === undefined ? null : latest(fields.from, 'from');
  const stops = named.map(([name, moment]) => ({
    name,
    atMs: latest(moment, 'stops', name),
    caption: write(({ captions }, writer) =>
      writer.line(Object.hasOwn(captions, name) ? (captions[name] ?? '') : '', 'captions', name),
    ),
  }));
  stops.forEach(({ name, atMs }, index) => {
    const before = stops[index - 1]?.atMs;
    const isEarly = before === undefined ? atMs < (startMs ?? 0) : atMs <= before;
    if (isEarly) place.at('stops', name).refuse({ code: 'stops-out-of-order', name });
  });
  return {
    ...commonParts(fields, write),
    name: fields.experiment,
    title: write(({ title }, writer) => writer.title(title)),
    lead: write(({ lead }, writer) => writer.line(lead, 'lead')),
    show: fields.show,
    startMs,
    stops,
  };
}

export function runStep(context: StepContext, fields: StepFields<'run'>): LooseStep {
  const { place, library } = context;
  const played = play(library, place.at('experiment'), fields.experiment, place.at('variant'), fields.variant);
  const { experiment } = played;
  for (const [address, options] of Object.entries(fields.settings)) {
    for (const option of options) {
      place.at('settings', address).blaming(() => withSettings(experiment, { [address]: option }));
    }
  }
  const scope = scopeOf(context, fields, played);
  return {
    type: 'run',
    ...playingParts(context, fields, [played], scope),
    experiment,
    settings: fields.settings,
    actions: fields.actions,
    task: writing(context, fields, scope)(({ task }, writer) => writer.line(task, 'task')),
  };
}

function variantLabel(variant: Variant): string {
  if (typeof variant === 'string') return variant;
  return Object.entries(variant)
    .map(([name, value]) => `${name}=${paramText(value)}`)
    .join(' ');
}

export function compareStep(context: StepContext, fields: StepFields<'compare'>): LooseStep {
  const { place, library } = context;
  const { experiment: name, variants, labels } = fields;
  if (variants.length !== 2) place.at('variants').refuse({ code: 'two-variants' });
  const runs = variants.map((variant, index) =>
    play(library, place.at('experiment'), name, place.at('variants', index), variant),
  );
  const differences = differencesOf(runs.map(({ experiment }) => experiment));
  return {
    type: 'compare',
    ...playingParts(context, fields, runs, scopeOf(context, fields, runs[0] as Played)),
    runs: runs.map(({ experiment }, index) => ({
      label: labels[index] ?? (differences[index] || variantLabel(variants[index] ?? '')),
      experiment,
    })),
  };
}
