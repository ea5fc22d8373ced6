import { FAULT_KINDS, HARMS, isQuery, UNITS, type Unit } from '@offset-zero/sim';
import * as v from 'valibot';
import { expecting, fields } from './issue-cause.ts';

/** The fields of a quiz file, format 1. docs/quizzes.md explains them. */

export const QUIZ_FORMAT = 1;

export const format = v.literal(
  QUIZ_FORMAT,
  ({ received }) => `this version reads format ${QUIZ_FORMAT}, not ${received}`,
);
export const fileName = v.pipe(
  v.string(),
  v.regex(/^[\w-]+$/, 'expected a name of Latin letters, digits, "_" and "-"'),
);

const NO_QUERY = expecting('query', 'expected a query such as partitions.orders-0.leader: a quiz stores no answers');
const query = v.pipe(v.string(NO_QUERY), v.check(isQuery, NO_QUERY));
const scalar = v.union([v.string(), v.number(), v.boolean()]);
const mapping = v.record(v.string(), v.unknown());
const namedClaims = v.record(v.string(), v.pipe(mapping, v.minEntries(1, 'expected at least one claim')));
const options = v.pipe(namedClaims, v.minEntries(2, 'expected at least two options'));
const someOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.nonEmpty('expected a list with at least one item'));

const HEAD = {
  format,
  kind: v.picklist(['choice', 'number', 'set', 'order', 'challenge']),
  experiment: fileName,
  variant: v.optional(v.pipe(scalar, v.transform(String))),
  params: v.optional(mapping, {}),
  vary: v.optional(
    v.lazy((input) => (Array.isArray(input) ? someOf(mapping) : v.record(v.string(), someOf(v.unknown())))),
    {},
  ),
};

const COMMON = {
  ...HEAD,
  setup: v.optional(
    fields({
      settings: v.nullish(v.array(v.string()), null),
      stage: v.nullish(v.string(), null),
      through: v.nullish(v.string(), null),
      steps: v.optional(v.boolean(), true),
    }),
    {},
  ),
  view: v.optional(v.string()),
  show: v.optional(v.array(v.string()), []),
  values: v.optional(v.record(v.string(), query), {}),
  cases: v.optional(namedClaims, {}),
  facts: someOf(query),
};

/** What must be known before params can be filled in. */
export const QUIZ_HEAD = v.looseObject(HEAD, ({ expected }) =>
  expected === 'Object' ? 'expected a mapping of names to values' : `${expected} is missing`,
);

const mistake = v.lazy((input) =>
  typeof input === 'object' ? fields({ query: v.optional(query), offset: v.optional(v.number(), 0) }) : query,
);

export const QUIZ_FIELDS = {
  options: fields({ ...COMMON, options }),
  number: fields({
    ...COMMON,
    answer: query,
    unit: v.nullish(v.picklist(Object.keys(UNITS) as Unit[]), null),
    within: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
    mistakes: v.optional(v.record(v.string(), mistake), {}),
  }),
  set: fields({ ...COMMON, answer: query, from: v.lazy((input) => (Array.isArray(input) ? someOf(scalar) : query)) }),
  order: fields({ ...COMMON, answer: query }),
  events: fields({ ...COMMON, events: v.record(v.string(), query) }),
  challenge: fields({
    ...COMMON,
    facts: v.optional(v.array(query), []),
    settings: v.optional(v.record(v.string(), someOf(scalar)), {}),
    alter: v.optional(v.record(v.string(), someOf(scalar))),
    actions: v.optional(v.array(v.string()), []),
    goal: v.pipe(namedClaims, v.minEntries(1, 'expected at least one condition')),
    aim: v.optional(v.picklist(['protect', 'break']), 'protect'),
    writes: v.optional(query),
    survives: v.optional(
      fields({
        faults: v.picklist([1, 2], 'expected 1 or 2'),
        harms: someOf(v.picklist(HARMS)),
        kinds: v.optional(someOf(v.picklist(FAULT_KINDS)), [...FAULT_KINDS]),
      }),
    ),
    par: v.pipe(v.number(), v.integer('expected a whole number'), v.minValue(1)),
    solution: fields({
      settings: v.optional(v.record(v.string(), scalar), {}),
      actions: v.optional(v.array(v.unknown()), []),
    }),
  }),
};

export type QuizFields = v.InferOutput<(typeof QUIZ_FIELDS)[keyof typeof QUIZ_FIELDS]>;
export type ChallengeFields = v.InferOutput<typeof QUIZ_FIELDS.challenge>;
