import * as v from 'valibot';
import { NEVER, SETTINGS, type SettingLevel, type SettingRule } from '../../engine/experiment/settings.ts';
import { EXPERIMENT_FORMAT, type Step } from '../../engine/experiment/types.ts';
import { type FieldKind, fieldsOf, kindOf, STEP_TYPES } from '../../engine/steps/kinds.ts';
import { BOUNDS, CONSUMER_FIELDS, PLACEMENT_FIELDS, TOP_FIELDS } from './read.ts';
import { CODECS, node } from './read-step.ts';
import { duration, positiveNumber, text, wholeNumber } from './reader.ts';

/**
 * The reader's tables as one declaration, from which an editor's schema is made. Where the reader has code and no table,
 * a part that is not described here takes any value. Metadata is JSON Schema.
 */

export type Meaning = (level: SettingLevel, name: string) => string;

function described(json: Record<string, unknown>): v.GenericSchema {
  return v.pipe(v.unknown(), v.metadata(json));
}

/** A part that is defined once, under this name. */
function definition(name: keyof ReturnType<typeof experimentShapes>): v.GenericSchema {
  return described({ $ref: `#/$defs/${name}` });
}

function valuesOf(rule: SettingRule): Record<string, unknown> {
  if (rule.kind === 'integer') {
    return {
      type: ['integer', 'string'],
      pattern: '^-?\\d+$',
      minimum: rule.min,
      ...(rule.max < NEVER && { maximum: rule.max }),
    };
  }
  if (rule.kind === 'ratio') return { type: 'number', minimum: 0, maximum: 1 };
  if (rule.kind === 'flag') return { enum: [true, false, 'true', 'false'] };
  if (rule.kind !== 'choice') return { type: ['string', 'number'] };
  const names = [...rule.choices, ...Object.keys(rule.aliases)];
  return { enum: [...names, ...names.map(Number).filter(Number.isInteger)] };
}

export function experimentShapes(
  meaning: Meaning,
): Record<'experiment' | 'experimentStep' | 'action' | 'claims', v.GenericSchema> {
  const mapping = (value: v.GenericSchema = v.unknown()): v.GenericSchema => v.nullish(v.record(v.string(), value));
  const list = (item: v.GenericSchema): v.GenericSchema => v.nullish(v.array(item));
  const settings = (level: SettingLevel): v.ObjectEntries =>
    Object.fromEntries(
      Object.entries<SettingRule>(SETTINGS[level]).map(([name, rule]) => [
        name,
        v.optional(described({ ...valuesOf(rule), description: meaning(level, name) })),
      ]),
    );
  const holder = (level: SettingLevel, own: v.ObjectEntries = {}): v.GenericSchema =>
    v.nullish(v.strictObject({ ...own, ...settings(level) }));
  const readByHand: Partial<Record<FieldKind, v.GenericSchema>> = {
    headers: mapping(text),
    brokers: v.union([node, v.array(node), v.strictObject({ rack: text })]),
  };
  const valueShape = (kind: FieldKind): v.GenericSchema => readByHand[kind] ?? CODECS[kind].schema;

  const argument = (type: Step['type']): v.GenericSchema => {
    const fields = fieldsOf(type);
    const { bare } = kindOf(type);
    const first = valueShape(fields[0]?.[1].is ?? 'name');
    if (bare === 'always') return first;
    const entries: v.ObjectEntries = {};
    for (const [key, { is, as = key, otherwise }] of fields) {
      if (is === 'topic-settings') Object.assign(entries, settings('topic'));
      else entries[as] = otherwise ? v.optional(valueShape(is)) : valueShape(is);
      if (is === 'seek-target') entries.ago = v.optional(duration);
    }
    return bare ? v.union([first, v.strictObject(entries)]) : v.strictObject(entries);
  };
  const steps = Object.fromEntries(STEP_TYPES.map((type) => [type, v.optional(argument(type))]));

  const broker = v.union([wholeNumber, v.looseObject({ id: wholeNumber, rack: v.nullish(text) })]);
  const top: v.ObjectEntries = {
    format: v.picklist([EXPERIMENT_FORMAT, String(EXPERIMENT_FORMAT)]),
    seed: v.nullish(wholeNumber),
    params: mapping(),
    variants: mapping(mapping()),
    features: mapping(),
    brokers: v.union([positiveNumber, v.array(broker)]),
    controllers: v.nullish(v.array(broker)),
    config: holder('broker'),
    topics: v.record(v.string(), holder('topic', PLACEMENT_FIELDS)),
    producers: mapping(holder('producer')),
    consumers: mapping(holder('consumer', CONSUMER_FIELDS)),
    steps: list(definition('experimentStep')),
    actions: list(definition('action')),
    settle: v.nullish(duration),
    expect: v.nullish(definition('claims')),
  };
  return {
    experiment: v.strictObject(
      Object.fromEntries(TOP_FIELDS.map((field) => [field, top[field] ?? v.optional(v.unknown())])),
    ),
    experimentStep: v.pipe(v.strictObject(steps), v.entries(1)),
    action: v.pipe(v.strictObject({ at: duration, ...steps }), v.entries(2)),
    claims: v.record(v.string(), v.union([v.strictObject(BOUNDS), described({ not: { type: 'object' } })])),
  };
}
