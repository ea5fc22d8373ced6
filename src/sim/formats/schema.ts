import * as v from 'valibot';
import { unknownReference } from '../engine/experiment/course-causes.ts';
import { likelyName } from '../engine/experiment/nearest.ts';
import { type FileCause, quoted, type Shape } from '../engine/experiment/problem.ts';

/** Parts of schemas, and the causes of what they refuse. A check's message is a `Shape`, or its author's own words. */

/** The message of a check that has none. */
export const UNWORDED = '?';

const NAMED_SHAPES: readonly Shape[] = ['text', 'flag', 'list', 'mapping', 'query', 'whole-number', 'positive-number'];

const SHAPE_BY_CHECK: Record<string, Shape> = {
  number: 'number',
  integer: 'whole-number',
  boolean: 'flag',
  array: 'list',
  record: 'mapping',
  strict_object: 'mapping',
  loose_object: 'mapping',
  regex: 'name',
};

/** A mapping with these fields and no others. The message for another lists these. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) => (expected === 'never' ? Object.keys(entries).join(' ') : UNWORDED));
}

/** Unlike a picklist, it keeps its choices in what it refuses. */
export function oneOf<const Choice extends string | number>(
  choices: readonly Choice[],
): v.GenericSchema<unknown, Choice> {
  return v.pipe(v.any(), v.values(choices));
}

export function issueCause({ type, input, expected, requirement, message, path }: v.BaseIssue<unknown>): FileCause {
  if (type.endsWith('_object') && expected !== 'Object') {
    const name = String(path?.at(-1)?.key);
    if (expected !== 'never') return { code: 'missing', name };
    const valid = message.split(' ');
    const nearest = likelyName(name, valid);
    return { code: 'unknown-name', kind: 'field', name, ...(nearest === undefined ? { valid } : { nearest }) };
  }
  const found = quoted(input);
  const named = NAMED_SHAPES.find((shape) => shape === message);
  if (!named && message !== UNWORDED) return { code: 'unworded', detail: message };
  if (type === 'literal') return { code: 'other-format', found };
  if (type === 'min_entries') return { code: 'too-few', least: Number(requirement) };
  if (type === 'max_length') return { code: 'too-many', most: Number(requirement) };
  if (type === 'values') {
    const choices = (requirement as unknown[]).map(String);
    return { ...unknownReference('choice', typeof input === 'string' ? input : found, choices), choices };
  }
  return { code: 'wrong-value', expected: named ?? SHAPE_BY_CHECK[type] ?? 'text', found };
}

/** The `format` field, which may be quoted. */
export function formatField(number: number): v.GenericSchema<unknown, number> {
  return v.pipe(
    v.unknown(),
    v.metadata({ enum: [number, String(number)] }),
    v.transform((given) => (given === String(number) ? number : given)),
    v.literal(number),
  );
}
