import { type Cause, nearestName, type Shape } from '@offset-zero/sim';
import * as v from 'valibot';
import type { PlanCause } from '../i18n/plan/causes.ts';
import { nearestText } from './problem-text.ts';

const LONGEST_QUOTE = 60;

/** A plan's schemas give one of these as their message. */
const NAMED_SHAPES: readonly Shape[] = ['text', 'flag', 'list', 'mapping', 'query', 'positive-number'];

/** A quiz's schemas give sentences, so there the shape is told from the kind of check. */
const SHAPE_BY_CHECK: Record<string, Shape> = {
  string: 'text',
  union: 'text',
  number: 'number',
  integer: 'whole-number',
  boolean: 'flag',
  array: 'list',
  record: 'mapping',
  strict_object: 'mapping',
  loose_object: 'mapping',
  regex: 'name',
};

/** Where a schema knows more than its issue can tell. */
const knownCauses = new WeakMap<v.BaseIssue<unknown>, Cause>();

const foundIn = ({ input }: v.BaseIssue<unknown>): string => (JSON.stringify(input) ?? 'null').slice(0, LONGEST_QUOTE);

/** A schema's message, for a value that should have had this shape. */
export function expecting(shape: Shape, english: string): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => {
    knownCauses.set(issue, { code: 'wrong-value', expected: shape, found: foundIn(issue) });
    return english;
  };
}

/** A mapping with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    const { expected, received, input } = issue;
    if (expected === 'Object') return `expected a mapping, found ${received}`;
    if (expected !== 'never') return `${expected} is missing`;
    const name = String(input);
    const nearest = nearestName(name, Object.keys(entries));
    knownCauses.set(issue, { code: 'unknown-name', kind: 'field', name, nearest });
    return `unknown field ${received}${nearestText(nearest)}`;
  });
}

function shapeOf({ type, message, input, requirement }: v.BaseIssue<unknown>): Shape | undefined {
  if (type === 'non_empty') return Array.isArray(input) ? 'list' : 'text';
  if (type === 'min_value') return requirement === 0 ? 'whole-number' : 'positive-number';
  return NAMED_SHAPES.find((shape) => shape === message) ?? SHAPE_BY_CHECK[type];
}

/** What a schema refused, as a cause that every language can word. */
export function issueCause(issue: v.BaseIssue<unknown>): PlanCause | Cause {
  const { type, input, requirement, expected, path, message } = issue;
  const known = knownCauses.get(issue);
  if (known) return known;
  const found = foundIn(issue);
  if (type === 'literal') return { code: 'other-format', found };
  if (type === 'min_entries') return { code: 'too-few', least: Number(requirement) };
  if (type === 'max_length') return { code: 'too-many', most: Number(requirement) };
  if (type === 'picklist') {
    const choices = [...(expected ?? '').matchAll(/"(.+?)"/g)].map(([, choice = '']) => choice);
    const name = typeof input === 'string' ? input : found;
    return { code: 'unknown-reference', kind: 'choice', name, nearest: nearestName(name, choices) };
  }
  if (type.endsWith('_object') && expected !== 'Object') return { code: 'missing', name: String(path?.at(-1)?.key) };
  const shape = shapeOf(issue);
  return shape ? { code: 'wrong-value', expected: shape, found } : { code: 'unworded', detail: message };
}
