import { type Cause, nearestName, type Shape } from '@offset-zero/sim';
import type { BaseIssue } from 'valibot';
import { causeOf } from '../../files/yaml-file.ts';
import type { PlanCause } from '../../i18n/plan/causes.ts';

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

function shapeOf({ type, message, input, requirement }: BaseIssue<unknown>): Shape | undefined {
  if (message.startsWith('expected a query')) return 'query';
  if (type === 'non_empty') return Array.isArray(input) ? 'list' : 'text';
  if (type === 'min_value') return requirement === 0 ? 'whole-number' : 'positive-number';
  return NAMED_SHAPES.find((shape) => shape === message) ?? SHAPE_BY_CHECK[type];
}

/** What a schema refused, as a cause that every language can word. */
export function issueCause(issue: BaseIssue<unknown>): PlanCause | Cause {
  const { type, input, requirement, expected } = issue;
  const found = (JSON.stringify(input) ?? 'null').slice(0, LONGEST_QUOTE);
  if (type === 'literal') return { code: 'other-format', found };
  if (type === 'min_entries') return { code: 'too-few', least: Number(requirement) };
  if (type === 'max_length') return { code: 'too-many', most: Number(requirement) };
  if (type === 'picklist') {
    const choices = [...(expected ?? '').matchAll(/"(.+?)"/g)].map(([, choice = '']) => choice);
    const name = typeof input === 'string' ? input : found;
    return { code: 'unknown-reference', kind: 'choice', name, nearest: nearestName(name, choices) };
  }
  const cause = causeOf(issue);
  if (typeof cause !== 'string') return cause;
  const shape = shapeOf(issue);
  return shape ? { code: 'wrong-value', expected: shape, found } : { code: 'unworded', detail: cause };
}
