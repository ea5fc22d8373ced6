import { existsSync, readdirSync } from 'node:fs';
import {
  actorOf,
  type Experiment,
  type Json,
  type Params,
  queryValue,
  type RunResult,
  runExperiment,
  withModels,
} from '@offset-zero/sim';
import { loadExperiment, loadVariant } from '../disk/course-files.ts';
import { suggestion } from '../i18n/english/course-causes.ts';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import type { ToolProps } from '../widgets/kit/tool-props.ts';
import { pageOf } from './page.ts';
import { verificationOf } from './verification.ts';

/** Experiments as pages embed them: read and checked at build time, and handed to widgets as plain data. */

const FOLDER = 'content/experiments';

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
  return blamingFile('', () => queryValue(withModels(run), query));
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
