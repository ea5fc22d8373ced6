import { anyWording, experimentShapes, QUIZ_KINDS, quizShape } from '@offset-zero/sim';
import { LANGUAGES } from '../../i18n/language.ts';
import { settingsMessages } from '../../i18n/settings/index.ts';
import { ACTION_KINDS } from '../../widgets/kit/offers.ts';
import { VIEW_NAMES } from '../../widgets/scene/view-names.ts';
import { EXTRAS } from '../../widgets/stage/extras.ts';
import { BLOCKS, PLAN, SCENES, STEPS, USE } from '../plan/schema.ts';
import { convert, type JsonSchema, withParams } from './convert.ts';

/** JSON Schemas of an author's files, made of the definitions that read them. */

const has = (field: string): JsonSchema => ({ required: [field] });

function either(condition: JsonSchema, ifSo: JsonSchema, otherwise?: JsonSchema): JsonSchema {
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  return { if: condition, then: ifSo, else: otherwise };
}

/** By conditions and not by alternatives, so that an editor complains of the one kind that was meant. */
function byKind(kinds: [kind: string, JsonSchema][]): JsonSchema {
  return {
    type: 'object',
    ...has('kind'),
    properties: { kind: { enum: kinds.map(([kind]) => kind) } },
    allOf: kinds.map(([kind, schema]) => either({ ...has('kind'), properties: { kind: { const: kind } } }, schema)),
  };
}

/** The engine knows no views or buttons, so its reader takes any name for them. */
function quizOf(head: Parameters<typeof quizShape>[0] & Record<string, unknown>): JsonSchema {
  const schema = convert(quizShape(head));
  const named = {
    view: { enum: VIEW_NAMES },
    show: { type: 'array', items: { enum: EXTRAS } },
    ...(head.kind === 'challenge' && { actions: { type: 'array', items: { enum: ACTION_KINDS } } }),
  };
  return withParams({ ...schema, properties: { ...(schema.properties as object), ...named } });
}

function quiz(): JsonSchema {
  return byKind(
    QUIZ_KINDS.map((kind) => {
      const otherForm = ['options', 'events'].find((field) => quizShape({ kind, [field]: {} }) !== quizShape({ kind }));
      const usual = quizOf({ kind });
      return [kind, otherForm ? either(has(otherForm), quizOf({ kind, [otherForm]: {} }), usual) : usual];
    }),
  );
}

function definitions(): Record<string, JsonSchema> {
  const shapes = experimentShapes((level, name) =>
    LANGUAGES.map((lang) => (settingsMessages[lang].meanings[level] as Record<string, string>)[name]).join('\n\n'),
  );
  const kinds = Object.entries(STEPS).map(([kind, step]): [string, JsonSchema] => [kind, convert(step)]);
  return {
    ...Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, withParams(convert(shape))])),
    param: { type: 'string', pattern: '^\\$.' },
    step: either(has('use'), convert(USE), byKind(kinds)),
  };
}

const ROOTS = {
  experiment: () => ({ allOf: [{ $ref: '#/$defs/experiment' }] }),
  scene: () => either(has('variants'), convert(SCENES.compare), convert(SCENES.run)),
  quiz,
  wording: () => convert(anyWording()),
  plan: () => convert(PLAN),
  blocks: () => convert(BLOCKS),
} satisfies Record<string, () => JsonSchema>;

export type SchemaName = keyof typeof ROOTS;
export const SCHEMA_NAMES = Object.keys(ROOTS) as SchemaName[];

/** One file that needs no other, so that it works offline. */
export function schemaText(name: SchemaName): string {
  const root = ROOTS[name]();
  const all = definitions();
  const $defs: Record<string, JsonSchema | undefined> = {};
  const include = (user: JsonSchema | undefined): void => {
    for (const [, used = ''] of JSON.stringify(user).matchAll(/#\/\$defs\/(\w+)/g)) {
      if (used in $defs) continue;
      $defs[used] = all[used];
      include(all[used]);
    }
  };
  include(root);
  const head = { $schema: 'http://json-schema.org/draft-07/schema#', title: `Offset Zero ${name}, format 1` };
  return `${JSON.stringify({ ...head, ...root, $defs })}\n`;
}
