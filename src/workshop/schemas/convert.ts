import { type ConversionConfig, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';

export type JsonSchema = Record<string, unknown>;

/** A lazy schema chooses by the input's form, so it is shown one of each: a text, a list, and a mapping with fields. */
const FORMS = ['', [], { text: '' }];

/** Checks that only code can make are left to the readers. */
const CONFIG: ConversionConfig = {
  typeMode: 'input',
  errorMode: 'ignore',
  overrideSchema({ valibotSchema }) {
    if (valibotSchema.type !== 'lazy') return undefined;
    const { getter } = valibotSchema as v.LazySchema<v.GenericSchema>;
    const forms = FORMS.map((form) => getter(form)).filter(({ type }) => type !== 'never');
    return { anyOf: [...new Set(forms.map((form) => JSON.stringify(convert(form))))].map((json) => JSON.parse(json)) };
  },
  // A whole number may be quoted, which the library's `integer` would rule out.
  overrideAction({ valibotAction, jsonSchema }) {
    if (!jsonSchema.anyOf) return undefined;
    if (valibotAction.type === 'safe_integer') return { anyOf: jsonSchema.anyOf, type: ['integer', 'string'] };
    const { type, requirement } = valibotAction as v.MinValueAction<number, number, undefined>;
    return type === 'min_value' ? { ...jsonSchema, minimum: requirement } : undefined;
  },
};

/** What a reader's schema takes as input. */
export function convert(schema: v.GenericSchema): JsonSchema {
  const { $schema, $defs = {}, ...json } = toJsonSchema(schema, CONFIG);
  // The library numbers what it met inside a lazy schema, and those numbers mean nothing outside this call.
  const inlined = (_key: string, value: JsonSchema | null): unknown => {
    const number = /^#\/\$defs\/(\d+)$/.exec(String(value?.$ref))?.[1];
    return number === undefined ? value : $defs[number];
  };
  return JSON.parse(JSON.stringify(json, inlined));
}

/** The same, but any value may also be a `$param`. */
export function withParams(schema: JsonSchema): JsonSchema {
  const orParam = (value: JsonSchema): JsonSchema => ({
    description: value.description,
    anyOf: [withParams(value), { $ref: '#/$defs/param' }],
  });
  const { properties, additionalProperties, items, anyOf } = schema as {
    properties?: Record<string, JsonSchema>;
    additionalProperties?: JsonSchema | boolean;
    items?: JsonSchema;
    anyOf?: JsonSchema[];
  };
  const { description, ...rest } = schema;
  return {
    ...rest,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, orParam(value)])),
    additionalProperties:
      typeof additionalProperties === 'object' ? orParam(additionalProperties) : additionalProperties,
    items: items && orParam(items),
    anyOf: anyOf?.map(withParams),
  };
}
