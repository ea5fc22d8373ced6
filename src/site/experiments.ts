import { existsSync, readdirSync } from 'node:fs';
import {
  actorOf,
  type Experiment,
  type Json,
  type Params,
  queryValue,
  type RunResult,
  runExperiment,
  withSettings,
} from '@offset-zero/sim';
import { loadExperiment, loadVariant } from '../disk/course-files.ts';
import { suggestion } from '../i18n/english/course-causes.ts';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import type { SettingOptions } from '../widgets/kit/Controls.tsx';
import { ACTION_KINDS, type ActionKind } from '../widgets/kit/offers.ts';
import type { ToolProps } from '../widgets/kit/tool-props.ts';
import type { LabProps } from '../widgets/run/Lab.tsx';
import { EXTRAS, type Extra } from '../widgets/stage/extras.ts';
import { pageOf } from './page.ts';
import { verificationOf } from './verification.ts';

/** Experiments as pages embed them: read and checked at build time, and handed to widgets as plain data. */

const FOLDER = 'content/experiments';

/** The attributes of a tag that embeds one experiment. */
export interface LabAttributes {
  name: string;
  variant?: string;
  title?: string;
  /** The moment first shown: a mark of the experiment, `end`, or a query that ends in `.atMs`. */
  from?: string;
  settings?: SettingOptions;
  actions?: readonly ActionKind[];
  show?: readonly Extra[];
}

export function refuseUnknown(kind: string, given: string, valid: readonly string[]): void {
  if (valid.includes(given)) return;
  throw new InputError(`unknown ${kind} "${given}"${suggestion(String(given), valid)}`);
}

export function experimentFile(name: string): string {
  const file = `${FOLDER}/${name}.yaml`;
  if (!existsSync(file)) {
    const names = readdirSync(FOLDER).map((entry) => entry.replace(/\.yaml$/, ''));
    refuseUnknown('experiment', name, names);
  }
  return file;
}

export function loadLessonExperiment(name: string, variant?: string, params?: Params): Experiment {
  const file = experimentFile(name);
  const experiment = loadVariant(file, variant);
  const changed =
    params && loadExperiment(file, { ...(variant === undefined ? {} : experiment.variants[variant]), ...params });
  // The claims and the other variants are for the build; a page needn't carry them.
  return { ...(changed ?? experiment), expect: [], variants: {} };
}

/** Runs `work`, and puts the page and line of the tag before any complaint about what its author wrote. */
export function atTag<Result>(where: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

/** Names a widget by what is the same about it in both languages. */
export function widgetId(slug: string, ...traits: unknown[]): string {
  return `${slug}:${actorOf(JSON.stringify(traits))}`;
}

const runs = new Map<string, RunResult>();

/** The run of an experiment, shared by every tag and both languages: read it, and don't change it. */
export function runOf(experiment: Experiment): RunResult {
  const key = JSON.stringify(experiment);
  const run = runs.get(key) ?? runExperiment(experiment);
  runs.set(key, run);
  return run;
}

/** A query into a run, with a mistake in it worded for the page's author. */
export function askRun(run: RunResult, query: string): Json {
  return blamingFile('', () => queryValue(run, query));
}

/** A query can name a moment that has no mark, and adding a mark would mean recording the experiment again. */
export function momentOf(experiment: Experiment, from: string): number {
  const run = runOf(experiment);
  if (from.endsWith('.atMs')) {
    const atMs = askRun(run, from);
    if (typeof atMs !== 'number') throw new InputError(`${from} gives ${JSON.stringify(atMs)}, not one moment`);
    return atMs;
  }
  refuseUnknown('mark', from, [...Object.keys(run.marks), 'end']);
  return run.marks[from]?.atMs ?? run.atMs;
}

/** The props of a `Lab` for the tag being rendered. Call it as `labProps(Astro)`; `defaults` fill what the tag leaves out. */
export function labProps(astro: Parameters<typeof pageOf>[0], defaults: Partial<LabAttributes> = {}): LabProps {
  const { lang, slug, where } = pageOf(astro);
  const { name, variant, title, from, settings, actions, show } = { ...defaults, ...astro.props } as LabAttributes;
  return atTag(where, () => {
    const experiment = loadLessonExperiment(name, variant);
    for (const action of actions ?? []) refuseUnknown('action', action, ACTION_KINDS);
    for (const extra of show ?? []) refuseUnknown('extra', extra, EXTRAS);
    for (const [address, options] of Object.entries(settings ?? {})) {
      for (const option of options)
        blamingFile(experimentFile(name), () => withSettings(experiment, { [address]: option }));
    }
    return {
      lang,
      id: widgetId(slug, name, variant, from, settings, actions, show),
      name,
      title,
      experiment,
      startMs: from === undefined ? undefined : momentOf(experiment, from),
      settings,
      actions,
      show,
      verification: verificationOf(lang, experimentFile(name), [variant]),
    };
  });
}

/** The props of a tool that is built on the experiment that its tag names. Call it as `toolProps(Astro)`. */
export function toolProps(astro: Parameters<typeof pageOf>[0]): ToolProps {
  const { lang, slug, where } = pageOf(astro);
  const { name, title } = astro.props as Pick<ToolProps, 'name' | 'title'>;
  return atTag(where, () => ({
    lang,
    id: widgetId(slug, name),
    name,
    title,
    experiment: loadLessonExperiment(name),
    verification: verificationOf(lang, experimentFile(name), [undefined]),
  }));
}
