import { fields, formatField, isMapping, isQuery, oneOf, type Params } from '@offset-zero/sim';
import * as v from 'valibot';
import type { Language } from '../../i18n/language.ts';
import { ACTION_KINDS } from '../../widgets/kit/offers.ts';
import { VIEW_NAMES } from '../../widgets/scene/view-names.ts';
import { EXTRAS } from '../../widgets/stage/extras.ts';
import { EVENT_TONES, PLAN_FORMAT } from './types.ts';

/** The fields of a plan file, format 1. docs/plans.md explains them. Each message is the engine's name for a shape. */

type Reads<Output> = v.GenericSchema<unknown, Output>;

const FLAGS: Record<string, boolean> = { true: true, yes: true, false: false, no: false };

const scalar = v.union([v.string(), v.number(), v.boolean()], 'text');
const word = v.pipe(scalar, v.transform(String), v.trim());
const text = v.pipe(word, v.nonEmpty('text'));
const name = v.pipe(
  text,
  v.transform((given) => given.replace(/\.ya?ml$/i, '')),
);
const query = v.pipe(v.string('query'), v.check(isQuery, 'query'));
const flag = v.pipe(
  v.unknown(),
  v.metadata({ enum: [true, false, ...Object.keys(FLAGS)] }),
  v.transform((given) => String(given).toLowerCase()),
  v.check((given) => Object.hasOwn(FLAGS, given), 'flag'),
  v.transform((given) => FLAGS[given] === true),
);
const MINUTES = /^0*[1-9]\d*\s*(m|min|мин\.?|분)?$/;
const minutes = v.pipe(
  v.unknown(),
  v.metadata({ type: ['integer', 'string'], minimum: 1, pattern: MINUTES.source }),
  v.check((given) => MINUTES.test(typed(given)), 'positive-number'),
  v.transform((given) => Number.parseInt(typed(given), 10)),
);

/** A Korean keyboard can give full-width digits. */
function typed(given: unknown): string {
  return String(given).normalize('NFKC').trim();
}

/** A mapping that another reader checks. `json` is what an editor is told of it. */
function mappingFor<Data>(json: Record<string, unknown>): Reads<Data> {
  return v.pipe(v.custom<Data>(isMapping), v.metadata(json));
}

/** One item may stand for a list of one. */
function listOf<Item>(item: Reads<Item>): v.NullishSchema<Reads<Item[]>, never[]> {
  const one = v.pipe(
    item,
    v.transform((only: Item) => [only]),
  );
  return v.nullish(
    v.lazy((input): Reads<Item[]> => (Array.isArray(input) ? v.array(item) : one)),
    [],
  );
}

function mappingOf<Value>(value: Reads<Value>): v.NullishSchema<Reads<Record<string, Value>>, object> {
  // A record would take a list too, by its indexes.
  const mapping = v.lazy((input) =>
    Array.isArray(input) ? v.never('mapping') : v.record(v.string(), value, 'mapping'),
  );
  return v.nullish(mapping, {});
}

function worded<Texts>(texts: Reads<Texts>): Record<'ko' | 'ru', v.OptionalSchema<Reads<Texts>, undefined>> {
  return { ko: v.optional(texts), ru: v.optional(texts) };
}

const format = formatField(PLAN_FORMAT);
/** Read later, by its kind, so that one step's faults don't hide another's. */
const anyStep = v.pipe(v.unknown(), v.metadata({ $ref: '#/$defs/step' }));
const someSteps = v.pipe(v.array(anyStep, 'list'), v.nonEmpty('list'));

/** Read first, so that a file of a later format is not blamed for its fields. */
export const VERSION = v.looseObject({ format });

export const PLAN = fields({
  format,
  minutes: v.optional(minutes),
  ...worded(fields({ title: text, summary: v.nullish(word, '') })),
  sections: v.pipe(v.array(fields({ ...worded(text), steps: someSteps }), 'list'), v.nonEmpty('list')),
});

export const BLOCKS = fields({ format, blocks: mappingOf(anyStep) });

export const USE = fields({
  use: text,
  minutes: v.optional(minutes),
  cut: v.optional(flag),
  discuss: v.optional(flag),
});

/** The name of one of an experiment's variants, or values for its params. */
export type Variant = string | Params;

const variant = v.lazy((input): Reads<Variant> => (isMapping(input) ? mappingFor<Params>({ type: 'object' }) : text));

/** A query into the step's own run, or into the run that `of` and `variant` name. */
const value = v.lazy(
  (input): Reads<{ get: string; of?: string | undefined; variant?: Variant | undefined }> =>
    typeof input === 'object'
      ? fields({ get: query, of: v.optional(name), variant: v.optional(variant) })
      : v.pipe(
          query,
          v.transform((get) => ({ get })),
        ),
);

interface StopFields {
  at: string;
  focus: string[];
}

const stop = v.lazy(
  (input): Reads<StopFields> =>
    isMapping(input)
      ? fields({ at: text, focus: listOf(text) })
      : v.pipe(
          text,
          v.transform((at) => ({ at, focus: [] })),
        ),
);

/** Names with their moments. In a list, each moment is its own name. */
const stops = v.nullish(
  v.lazy(
    (input): Reads<[string, StopFields][]> =>
      isMapping(input)
        ? v.pipe(
            mappingOf(stop),
            v.transform((moments) => Object.entries(moments)),
          )
        : v.pipe(
            listOf(stop),
            v.transform((moments) => moments.map((moment): [string, StopFields] => [moment.at, moment])),
          ),
  ),
  [],
);

/** A name or a path, or the experiment itself, which its own reader checks. */
const experiment = v.lazy(
  (input): Reads<string | object> => (isMapping(input) ? mappingFor<object>({ $ref: '#/$defs/experiment' }) : name),
);

const DIRECTION = {
  experiment,
  view: v.optional(oneOf(VIEW_NAMES)),
  from: v.optional(text),
  stops,
  show: listOf(oneOf(EXTRAS)),
  values: mappingOf(value),
};
const DIRECTION_TEXTS = { title: text, lead: v.nullish(word, ''), captions: mappingOf(text) };
const RUN = {
  ...DIRECTION,
  variant: v.optional(variant),
  settings: mappingOf(listOf(scalar)),
  actions: listOf(oneOf(ACTION_KINDS)),
};
const RUN_TEXTS = { ...DIRECTION_TEXTS, task: v.nullish(word, '') };
const COMPARE = { ...DIRECTION, variants: listOf(variant), labels: listOf(text) };
const COMPARE_TEXTS = { ...DIRECTION_TEXTS, labels: listOf(text) };

/** Each option's name with its claims, as under an experiment's `expect`. */
const PREDICTION = { prediction: mappingOf(v.pipe(v.unknown(), v.metadata({ $ref: '#/$defs/claims' }))) };
const PREDICTION_TEXTS = { question: v.optional(text), options: mappingOf(text) };

/** A scene in a file of its own. A plan's `run` and `compare` steps have minutes and notes in place of a prediction. */
export const SCENES = {
  run: fields({ format, ...RUN, ...PREDICTION, ...worded(fields({ ...RUN_TEXTS, ...PREDICTION_TEXTS })) }),
  compare: fields({ format, ...COMPARE, ...PREDICTION, ...worded(fields({ ...COMPARE_TEXTS, ...PREDICTION_TEXTS })) }),
};

export type SceneFile = v.InferOutput<(typeof SCENES)[keyof typeof SCENES]>;

type Shared<File, Step> = Pick<File, keyof File & keyof Step>;

/** What a scene's file and a plan's step have in common. */
export type SceneFields<
  Kind extends keyof typeof SCENES,
  File extends SceneFile = v.InferOutput<(typeof SCENES)[Kind]>,
> = Omit<Shared<File, StepFields<Kind>>, Language> & {
  [Code in Language]?: Shared<NonNullable<File[Code]>, NonNullable<StepFields<Kind>[Code]>> | undefined;
};

const STEP = { kind: v.string(), minutes, cut: v.optional(flag, false), values: mappingOf(value) };
const TEXTS = { notes: listOf(text), takeaways: listOf(text) };
const ASKING = {
  ...STEP,
  quiz: name,
  params: mappingOf(v.unknown()),
  view: v.optional(oneOf(VIEW_NAMES)),
  ...worded(fields({ ...TEXTS, title: v.optional(text) })),
};

/** A time is a text: YAML would make 14.1 of `14.10`. */
const event = fields({ at: v.string('text'), tone: v.optional(oneOf(EVENT_TONES)), ...worded(text) });

export const STEPS = {
  slide: fields({
    ...STEP,
    code: v.nullish(v.string('text'), null),
    join: v.optional(flag, false),
    picture: v.optional(text),
    ...worded(fields({ ...TEXTS, title: text, points: listOf(text), alt: v.optional(text) })),
  }),
  timeline: fields({
    ...STEP,
    events: v.pipe(v.array(event, 'list'), v.nonEmpty('list')),
    ...worded(fields({ ...TEXTS, title: text })),
  }),
  poll: fields({
    ...STEP,
    multiple: v.optional(flag, false),
    picture: v.optional(text),
    ...worded(
      fields({ ...TEXTS, title: v.optional(text), question: text, options: listOf(text), alt: v.optional(text) }),
    ),
  }),
  run: fields({ ...STEP, ...RUN, ...worded(fields({ ...TEXTS, ...RUN_TEXTS })) }),
  compare: fields({ ...STEP, ...COMPARE, ...worded(fields({ ...TEXTS, ...COMPARE_TEXTS })) }),
  scene: fields({ ...STEP, scene: name, ask: v.optional(flag, true), ...worded(fields(TEXTS)) }),
  question: fields({ ...ASKING, discuss: v.optional(flag, true) }),
  challenge: fields(ASKING),
  break: fields({ ...STEP, ...worded(fields({ ...TEXTS, title: v.optional(text) })) }),
};

export const KIND = v.looseObject({ kind: oneOf(Object.keys(STEPS) as (keyof typeof STEPS)[]) });

export type StepFields<Kind extends keyof typeof STEPS> = v.InferOutput<(typeof STEPS)[Kind]>;
export type ValueFields = v.InferOutput<typeof value>;
