import {
  BEFORE_START_MS,
  type Experiment,
  type Json,
  type RunResult,
  settingAt,
  unknownReference,
  withSettings,
  YamlFile,
} from '@offset-zero/sim';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import type { Cut } from '../../widgets/player/playback.ts';
import type { Guess } from '../../widgets/scene/guess.ts';
import { type Direction, SCENE_LIMITS, type Scene } from '../../widgets/scene/types.ts';
import { stemOf } from './library.ts';
import { momentOf } from './moments.ts';
import { Place } from './place.ts';
import { guessOf } from './prediction.ts';
import { differencesOf } from './run-labels.ts';
import { type Played, paramText, play, readValues, type Source } from './runs.ts';
import { SCENES, type SceneFields, type Variant, VERSION } from './schema.ts';
import { type StepContext, writing } from './step-context.ts';
import type { Scope } from './texts.ts';
import type { Line, Localized } from './types.ts';

/** Reads a scene, whether a plan spells it out or it has a file of its own, as a lesson's does. */

export interface Directed {
  scene: Scene<Localized<Line>>;
  /** What texts about it may quote. */
  scope: Scope & { own: { source: Source; run: RunResult } };
  /** One, or those compared. */
  runs: RunResult[];
}

type AnyFields = SceneFields<'run'> | SceneFields<'compare'>;

export function settingsOf(experiment: Experiment): (address: string) => Json {
  return (address) => settingAt(experiment, address) ?? null;
}

function sourceOf(place: Place, { experiment }: AnyFields): Source {
  return typeof experiment === 'string' ? experiment : place.at('experiment');
}

function scopeOf({ place, library }: StepContext, fields: AnyFields, first: Played): Directed['scope'] {
  const own = { source: sourceOf(place, fields), run: first.run };
  return { own, values: readValues(library, place, fields.values, own), setting: settingsOf(first.experiment) };
}

function directionOf(
  context: StepContext,
  fields: AnyFields,
  runs: Played[],
  scope: Scope,
): Direction<Localized<Line>> {
  const { place } = context;
  const write = writing<NonNullable<AnyFields['ko']>>(context, fields, scope);
  const cuts: Cut[] = [];
  // Where several runs share a clock, a stop waits for the last of them to get there.
  const latest = (text: string, ...path: string[]): number => {
    const moments = runs.map((played) => momentOf(place.at(...path), played, text));
    const { atMs, steps } = moments.reduce((later, moment) => (moment.atMs > later.atMs ? moment : later));
    if (steps !== undefined) cuts.push({ atMs, steps });
    return atMs;
  };
  const named: AnyFields['stops'] = fields.stops.length > 0 ? fields.stops : [['end', { at: 'end', focus: [] }]];
  place.at('stops').limit('stops', named.length);
  const names = named.map(([name]) => name);
  write(({ captions }, _, language) => {
    const stray = Object.keys(captions).find((name) => !names.includes(name));
    if (stray !== undefined) place.at(language, 'captions', stray).refuse(unknownReference('stop', stray, names));
  });
  const startMs = fields.from === undefined ? null : latest(fields.from, 'from');
  const stops = named.map(([name, { at, focus }]) => ({
    name,
    atMs: latest(at, 'stops', name),
    focus,
    caption: write(({ captions }, writer) =>
      writer.line(Object.hasOwn(captions, name) ? (captions[name] ?? '') : '', 'captions', name),
    ),
  }));
  stops.forEach(({ name, atMs }, index) => {
    const before = stops[index - 1]?.atMs;
    const isEarly = before === undefined ? atMs < (startMs ?? BEFORE_START_MS) : atMs <= before;
    if (isEarly) place.at('stops', name).refuse({ code: 'stops-out-of-order', name });
  });
  return {
    name: stemOf(typeof fields.experiment === 'string' ? fields.experiment : place.file.name),
    title: write(({ title }, writer) => writer.title(title)),
    lead: write(({ lead }, writer) => writer.line(lead, 'lead')),
    view: fields.view,
    show: fields.show,
    startMs,
    stops,
    cuts,
  };
}

export function runScene(context: StepContext, fields: SceneFields<'run'>): Directed {
  const { place, library } = context;
  const played = play(library, place.at('experiment'), sourceOf(place, fields), place.at('variant'), fields.variant);
  const { experiment } = played;
  const { settings, actions } = fields;
  for (const [address, options] of Object.entries(settings)) {
    for (const option of options) {
      place.at('settings', address).blaming(() => withSettings(experiment, { [address]: option }));
    }
  }
  const scope = scopeOf(context, fields, played);
  const direction = directionOf(context, fields, [played], scope);
  const task = writing(context, fields, scope)(({ task }, writer) => writer.line(task, 'task'));
  return { scope, runs: [played.run], scene: { type: 'run', ...direction, experiment, settings, actions, task } };
}

function variantLabel(variant: Variant): string {
  if (typeof variant === 'string') return variant;
  return Object.entries(variant)
    .map(([name, value]) => `${name}=${paramText(value)}`)
    .join(' ');
}

export function compareScene(context: StepContext, fields: SceneFields<'compare'>): Directed {
  const { place, library } = context;
  const { variants } = fields;
  if (variants.length < 2 || variants.length > SCENE_LIMITS.compared)
    place.at('variants').refuse({ code: 'two-variants' });
  const played = variants.map((variant, index) =>
    play(library, place.at('experiment'), sourceOf(place, fields), place.at('variants', index), variant),
  );
  const scope = scopeOf(context, fields, played[0] as Played);
  const differences = differencesOf(played.map(({ experiment }) => experiment));
  const runs = played.map(({ experiment }, index) => ({
    label: fields.labels[index] ?? (differences[index] || variantLabel(variants[index] ?? '')),
    experiment,
  }));
  const write = writing(context, fields, scope);
  const isWorded = [fields.ko, fields.ru].some((texts) => texts?.labels.length);
  const labels = runs.map(({ label }, index) =>
    write((texts, writer) => {
      const worded = texts.labels[index];
      return worded ? writer.line(worded, 'labels', index) : [{ text: label, code: true, bold: false }];
    }),
  );
  const direction = directionOf(context, fields, played, scope);
  return {
    scope,
    runs: played.map(({ run }) => run),
    scene: { type: 'compare', ...direction, runs, ...(isWorded && { labels }) },
  };
}

/** The scene in the library's file of that name. The context's place is where it is asked for. */
export function namedScene({ place: asker, ...context }: StepContext, name: string): ReturnType<typeof sceneInFile> {
  const place = new Place(new YamlFile(asker.find(context.library, 'scene', name)));
  return sceneInFile({ ...context, place });
}

export function sceneInFile(
  context: StepContext,
): Directed & { guess: Localized<Guess> | null; languages: Language[] } {
  const { place } = context;
  const { data } = place.file;
  const fields = place.read('variants' in place.read(VERSION, data) ? SCENES.compare : SCENES.run, data);
  const directed = 'variants' in fields ? compareScene(context, fields) : runScene(context, fields);
  const languages = LANGUAGES.filter((language) => fields[language]);
  return { ...directed, guess: guessOf(context, fields, directed.runs, directed.scope), languages };
}

export function inLanguage(scene: Scene<Localized<Line>>, lang: Language): Scene<Line> {
  const words = {
    title: scene.title[lang],
    lead: scene.lead[lang],
    stops: scene.stops.map((stop) => ({ ...stop, caption: stop.caption[lang] })),
  };
  return scene.type === 'run'
    ? { ...scene, ...words, task: scene.task[lang] }
    : { ...scene, ...words, labels: scene.labels?.map((label) => label[lang]) };
}
