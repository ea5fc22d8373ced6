import type * as v from 'valibot';
import { unknownReference } from '../../engine/experiment/course-causes.ts';
import type { Path } from '../../engine/experiment/problem.ts';
import type { Experiment, Params } from '../../engine/experiment/types.ts';
import { settingAt } from '../experiment/change.ts';
import { parseExperiment } from '../experiment-text.ts';
import type { NamedText } from '../text.ts';
import { inFile, YamlFile } from '../yaml-file.ts';
import { QUIZ_FIELDS, QUIZ_HEAD, type QuizFields } from './schema.ts';
import { readNamedClaims, readTask } from './task.ts';
import type { Quiz } from './types.ts';
import { MOST_VARIANTS } from './types.ts';

type Head = v.InferOutput<typeof QUIZ_HEAD>;

export interface LoadedQuiz {
  file: YamlFile;
  /** The first is the one that a learner meets first. */
  variants: [Quiz, ...Quiz[]];
  /** Extras of the stage. */
  show: string[];
  /** The lesson view that draws the setup and the run. */
  view: string | undefined;
}

/** Files by their names without folder or extension. */
export interface Shelf {
  names(): string[];
  find(name: string): NamedText | undefined;
}

export function readExperimentText({ name, text }: NamedText, params: Params = {}, at: Path = []): Experiment {
  return inFile(name, () => parseExperiment(text, params, at));
}

function expandVary(file: YamlFile, vary: Head['vary']): Params[] {
  const count = Array.isArray(vary) ? vary.length : Object.values(vary).reduce((all, { length }) => all * length, 1);
  if (count > MOST_VARIANTS) {
    file.refuse(['vary'], { code: 'quiz-rule', rule: 'many-variants', items: [MOST_VARIANTS, count].map(String) });
  }
  if (Array.isArray(vary)) return vary as Params[];
  return Object.entries(vary).reduce(
    (all: Params[], [name, values]) =>
      all.flatMap((params) => values.map((value) => ({ ...params, [name]: value }) as Params)),
    [{}],
  );
}

/** Replaces a value that is exactly `$name` with the param, and `$name` inside a text or a key with its text. */
function fillParams(data: unknown, params: Params): unknown {
  const longestFirst = Object.keys(params).sort((a, b) => b.length - a.length);
  const inText = (text: string): string =>
    longestFirst.reduce((filled, name) => filled.split(`$${name}`).join(String(params[name])), text);
  const fill = (value: unknown): unknown => {
    if (typeof value === 'string') {
      return value.startsWith('$') && Object.hasOwn(params, value.slice(1)) ? params[value.slice(1)] : inText(value);
    }
    if (Array.isArray(value)) return value.map(fill);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [inText(key), fill(item)]));
  };
  return fill(data);
}

export function schemaOf(head: Pick<Head, 'kind'>): (typeof QUIZ_FIELDS)[keyof typeof QUIZ_FIELDS] {
  if (head.kind === 'choice' || (head.kind === 'set' && 'options' in head)) return QUIZ_FIELDS.options;
  return head.kind === 'order' && 'events' in head ? QUIZ_FIELDS.events : QUIZ_FIELDS[head.kind];
}

function checkSetup(file: YamlFile, { setup, experiment }: Quiz): void {
  const marks = experiment.steps.flatMap((step) => (step.type === 'mark' ? [step.name] : []));
  for (const field of ['stage', 'through'] as const) {
    const mark = setup[field];
    if (mark !== null && !marks.includes(mark)) {
      file.refuse(['setup', field], unknownReference('mark', mark, marks));
    }
  }
  for (const address of setup.settings ?? []) {
    file.blaming(['setup', 'settings'], () => settingAt(experiment, address));
  }
}

/** The experiment's own params, under those of the variant that the quiz names. */
function declaredParams(file: YamlFile, head: Head, experimentFile: NamedText): Params {
  const { variants } = readExperimentText(experimentFile);
  if (head.variant !== undefined && !Object.hasOwn(variants, head.variant)) {
    file.refuse(['variant'], unknownReference('variant', head.variant, Object.keys(variants)));
  }
  const { params } = new YamlFile(experimentFile).data as { params?: Params };
  return { ...params, ...(head.variant === undefined ? {} : variants[head.variant]) };
}

/** Reads a quiz with every variant. It needs no disk. Throws a `FileError`. */
export function readQuiz(file: YamlFile, experiments: Shelf): LoadedQuiz {
  const head = file.read(QUIZ_HEAD);
  const experimentFile =
    experiments.find(head.experiment) ??
    file.refuse(['experiment'], unknownReference('experiment', head.experiment, experiments.names()));
  const declared = declaredParams(file, head, experimentFile);
  let drawing: Pick<LoadedQuiz, 'show' | 'view'> = { show: [], view: undefined };
  const variants = expandVary(file, head.vary).map((varied): Quiz => {
    for (const [field, given] of Object.entries({ params: head.params, vary: varied })) {
      const stray = Object.keys(given).find((param) => !Object.hasOwn(declared, param));
      if (stray) file.refuse([field], unknownReference('param', stray, Object.keys(declared)));
    }
    const params = { ...declared, ...(head.params as Params), ...varied };
    const experiment = { ...readExperimentText(experimentFile, params), expect: [], variants: {} };
    const raw: QuizFields = file.read(schemaOf(head), fillParams(file.data, params));
    const quiz = {
      variant: Object.entries(varied)
        .map(([param, value]) => `${param}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
        .join(' '),
      params,
      experiment,
      setup: raw.setup,
      values: raw.values,
      cases: readNamedClaims(file, 'cases', raw.cases),
      facts: raw.facts,
      task: readTask(file, raw, experiment),
    };
    checkSetup(file, quiz);
    drawing = { show: raw.show, view: raw.view };
    return quiz;
  });
  const repeated = variants.find(({ variant }, index) => variants.findIndex((it) => it.variant === variant) < index);
  if (repeated) file.refuse(['vary'], { code: 'repeated', name: repeated.variant });
  return { file, variants: variants as LoadedQuiz['variants'], ...drawing };
}
