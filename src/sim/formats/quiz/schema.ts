import * as v from 'valibot';
import { isQuery } from '../../engine/observe/query.ts';
import { fields, formatField, oneOf } from '../schema.ts';
import { FAULT_KINDS, HARMS } from '../search-scope.ts';
import { UNITS, type Unit } from './types.ts';

/** The fields of a quiz file, format 1. docs/quizzes.md explains them. */

const QUIZ_FORMAT = 1;

export const format = formatField(QUIZ_FORMAT);
const fileName = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const query = v.pipe(v.string('query'), v.check(isQuery, 'query'));
const scalar = v.union([v.string(), v.number(), v.boolean()]);
const mapping = v.record(v.string(), v.unknown());
const claims = v.pipe(mapping, v.minEntries(1), v.metadata({ allOf: [{ $ref: '#/$defs/claims' }] }));
const namedClaims = v.record(v.string(), claims);
const options = v.pipe(namedClaims, v.minEntries(2));
const someOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.nonEmpty('list'));

export const QUIZ_KINDS = ['choice', 'number', 'set', 'order', 'challenge'] as const;

const HEAD = {
  format,
  kind: oneOf(QUIZ_KINDS),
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
  facts: v.optional(v.array(query), []),
};

/** What must be known before params can be filled in. */
export const QUIZ_HEAD = v.looseObject(HEAD);

const mistake = v.lazy((input) =>
  typeof input === 'object' ? fields({ query: v.optional(query), offset: v.optional(v.number(), 0) }) : query,
);

export const QUIZ_FIELDS = {
  options: fields({ ...COMMON, options }),
  number: fields({
    ...COMMON,
    answer: query,
    unit: v.nullish(oneOf(Object.keys(UNITS) as Unit[]), null),
    within: v.optional(v.pipe(v.number(), v.minValue(0, 'whole-number')), 0),
    mistakes: v.optional(v.record(v.string(), mistake), {}),
  }),
  set: fields({ ...COMMON, answer: query, from: v.lazy((input) => (Array.isArray(input) ? someOf(scalar) : query)) }),
  order: fields({ ...COMMON, answer: query }),
  events: fields({ ...COMMON, events: v.record(v.string(), query) }),
  challenge: fields({
    ...COMMON,
    settings: v.optional(v.record(v.string(), someOf(scalar)), {}),
    alter: v.optional(v.record(v.string(), someOf(scalar))),
    actions: v.optional(v.array(v.string()), []),
    goal: v.pipe(namedClaims, v.minEntries(1)),
    aim: v.optional(oneOf(['protect', 'break']), 'protect'),
    writes: v.optional(query),
    survives: v.optional(
      fields({
        faults: oneOf([1, 2]),
        harms: someOf(oneOf(HARMS)),
        kinds: v.optional(someOf(oneOf(FAULT_KINDS)), [...FAULT_KINDS]),
      }),
    ),
    par: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1, 'positive-number'))),
    solution: fields({
      settings: v.optional(v.record(v.string(), scalar), {}),
      actions: v.optional(v.array(v.pipe(v.unknown(), v.metadata({ $ref: '#/$defs/action' }))), []),
    }),
  }),
};

export type QuizFields = v.InferOutput<(typeof QUIZ_FIELDS)[keyof typeof QUIZ_FIELDS]>;
export type ChallengeFields = v.InferOutput<typeof QUIZ_FIELDS.challenge>;
