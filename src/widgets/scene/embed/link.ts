import {
  BEFORE_START_MS,
  type Claim,
  type Experiment,
  ExperimentError,
  experimentData,
  type FragmentKind,
  isQuery,
  LinkError,
  packFragment,
  QueryError,
  type RunResult,
  readLinkedExperiment,
  runExperiment,
  unpackFragment,
  withSettings,
} from '@offset-zero/sim';
import * as v from 'valibot';
import { plainText, type Span } from '../../../i18n/quiz/template.ts';
import { ACTION_KINDS } from '../../kit/offers.ts';
import { PLAYGROUND_LIMITS, passedLimit } from '../../share/playground-limits.ts';
import { EXTRAS } from '../../stage/extras.ts';
import { GUESS_LIMITS, type Guess, holdingOptions } from '../guess.ts';
import { SCENE_LIMITS, type Scene } from '../types.ts';
import { VIEW_NAMES } from '../view-names.ts';

/** All that an embed holds, in one language. */
export interface Embedded {
  scene: Scene<Span[]>;
  guess: Guess | null;
  /** The page of the course that it comes from, such as `acks`. */
  lesson?: string | undefined;
}

const SCENE: FragmentKind = { name: 'scene', version: 1 };

/** Well above any file's limit, which counts letters and not UTF-16 units. */
const LONGEST_TEXT = 1000;
const MOST_SWITCHES = 12;
/** Each part of a query may walk all the facts of a run. */
const MOST_QUERY_WORK = 1_000_000;

const list = <Item extends v.GenericSchema>(item: Item, least: number, most: number) =>
  v.pipe(v.array(v.unknown()), v.minLength(least), v.maxLength(most), v.array(item));
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const line = v.pipe(
  list(v.object({ text, code: v.boolean(), bold: v.boolean() }), 0, LONGEST_TEXT),
  v.check((spans) => plainText(spans).length <= LONGEST_TEXT),
);
const moment = v.pipe(v.number(), v.minValue(BEFORE_START_MS));
const stop = v.object({ name: text, atMs: moment, caption: line, focus: v.exactOptional(list(text, 0, 100)) });
const cut = v.object({ atMs: moment, steps: v.pipe(v.number(), v.integer(), v.minValue(0)) });
const experiment = v.pipe(v.unknown(), v.transform(readLinkedExperiment));
const json = v.exactOptional(v.custom<NonNullable<Claim['is']>>(() => true));
const bound = v.exactOptional(v.number());
const claim = v.object({ query: v.pipe(text, v.check(isQuery)), is: json, not: json, min: bound, max: bound });

const DIRECTION = {
  name: text,
  title: line,
  lead: line,
  view: v.exactOptional(v.picklist(VIEW_NAMES)),
  show: list(v.picklist(EXTRAS), 0, EXTRAS.length),
  startMs: v.nullable(moment),
  stops: v.pipe(
    list(stop, 1, SCENE_LIMITS.stops),
    v.check((stops) => stops.every(({ atMs }, index) => atMs > (stops[index - 1]?.atMs ?? -Infinity))),
  ),
  cuts: v.exactOptional(list(cut, 0, SCENE_LIMITS.stops + 1)),
};

const EMBEDDED: v.GenericSchema<unknown, Embedded> = v.object({
  scene: v.variant('type', [
    v.object({
      type: v.literal('run'),
      ...DIRECTION,
      experiment,
      settings: v.pipe(
        v.record(text, list(v.union([text, v.number(), v.boolean()]), 0, MOST_SWITCHES)),
        v.maxEntries(MOST_SWITCHES),
      ),
      actions: list(v.picklist(ACTION_KINDS), 0, ACTION_KINDS.length),
      task: line,
    }),
    v.object({
      type: v.literal('compare'),
      ...DIRECTION,
      runs: list(v.object({ label: text, experiment }), 2, SCENE_LIMITS.compared),
      labels: v.exactOptional(list(line, 0, SCENE_LIMITS.compared)),
    }),
  ]),
  guess: v.nullable(
    v.object({
      question: line,
      options: list(v.object({ text: line, claims: list(claim, 1, GUESS_LIMITS.claims) }), 2, GUESS_LIMITS.options),
    }),
  ),
  lesson: v.optional(v.pipe(text, v.regex(/^[a-z\d-]+(\/[a-z\d-]+)*$/))),
});

function refuse(code: 'damaged' | 'too-large'): never {
  throw new LinkError({ code });
}

export function experimentsOf(scene: Scene<unknown>): Experiment[] {
  return scene.type === 'run' ? [scene.experiment] : scene.runs.map((run) => run.experiment);
}

/** The fragment of an embed's address, without its `#`. Throws a `LinkError` past a limit. */
export function encodeEmbed({ scene, guess, lesson }: Embedded): string {
  const dataOf = (run: Experiment): unknown => experimentData({ ...run, expect: [] });
  const runs =
    scene.type === 'run'
      ? { experiment: dataOf(scene.experiment) }
      : { runs: scene.runs.map((run) => ({ ...run, experiment: dataOf(run.experiment) })) };
  return packFragment(SCENE, { scene: { ...scene, ...runs }, guess, lesson });
}

function checkGuess(guess: Guess, runs: RunResult[]): void {
  const parts = guess.options.flatMap(({ claims }) => claims.flatMap(({ query }) => query.split(/[.[]/)));
  if (parts.length * runs.reduce((sum, { facts }) => sum + facts.length, 0) > MOST_QUERY_WORK) refuse('too-large');
  if (holdingOptions(guess, runs).length !== 1) refuse('damaged');
}

/** Runs it within the playground's limits, so that whatever passes can be played. */
function checkPlayable({ scene, guess }: Embedded): void {
  const experiments = experimentsOf(scene);
  if (experiments.some(passedLimit)) refuse('too-large');
  if (scene.type === 'run') {
    for (const [address, options] of Object.entries(scene.settings)) {
      for (const option of options) withSettings(scene.experiment, { [address]: option });
    }
  }
  const maxEvents = Math.floor(PLAYGROUND_LIMITS.events / experiments.length);
  const runs = experiments.map((each) => runExperiment(each, { maxEvents }));
  if (guess) checkGuess(guess, runs);
}

/** Reads a fragment, with or without its `#`. Null if it is not a scene's at all; a `LinkError` if it can't be played. */
export function decodeEmbed(fragment: string): Embedded | null {
  const data = unpackFragment(SCENE, fragment);
  if (data === undefined) return null;
  try {
    const { success, output, issues } = v.safeParse(EMBEDDED, data, { abortEarly: true });
    if (!success) return refuse(issues[0].type.startsWith('max_') ? 'too-large' : 'damaged');
    checkPlayable(output);
    return output;
  } catch (error) {
    if (error instanceof ExperimentError) refuse(error.problems[0]?.code === 'over-limit' ? 'too-large' : 'damaged');
    if (error instanceof QueryError || error instanceof RangeError) refuse('damaged');
    throw error;
  }
}
