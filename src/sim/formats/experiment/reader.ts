import * as v from 'valibot';
import { likelyName, nearestName } from '../../engine/experiment/nearest.ts';
import {
  type Cause,
  type Path,
  type Problem,
  quoted,
  type Shape,
  unknownName,
} from '../../engine/experiment/problem.ts';
import {
  readSettingValue,
  SETTINGS,
  type SettingLevel,
  type SettingRule,
  type SettingValue,
} from '../../engine/experiment/settings.ts';
import { DURATION, readDuration } from './duration.ts';

/** Schemas for the values of a file. The message of each is the `Shape` that it expects. */

const digits = v.pipe(v.string(), v.regex(/^\d+$/), v.transform(Number));

function integerFrom(min: number, shape: Shape): v.GenericSchema<unknown, number> {
  return v.config(v.pipe(v.union([v.number(), digits]), v.safeInteger(), v.minValue(min)), {
    message: shape,
    abortEarly: true,
  });
}

export const wholeNumber = integerFrom(0, 'whole-number');
export const positiveNumber = integerFrom(1, 'positive-number');
export const replicaList = v.pipe(v.array(wholeNumber, 'list'), v.nonEmpty('list'));
export const text = v.pipe(v.union([v.string(), v.number(), v.boolean()], 'text'), v.transform(String));
export const flag = v.boolean('flag');
/** Kafka's rule for topic names, which also keeps the names of clients and marks usable in a query. */
export const name = v.pipe(text, v.regex(/^(?!__proto__$|\.\.?$)[\w.-]{1,249}$/, 'name'));
export const duration = v.pipe(
  v.string('duration'),
  v.regex(DURATION, 'duration'),
  v.transform((value) => readDuration(value) ?? 0),
);

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Reads the parts of one file and collects every problem with its place. */
export class Reader {
  readonly problems: Problem[] = [];

  refuse(path: Path, cause: Cause): undefined {
    this.problems.push({ ...cause, path });
    return undefined;
  }

  expected(path: Path, shape: Shape, found: unknown): undefined {
    return this.refuse(path, { code: 'wrong-value', expected: shape, found: quoted(found) });
  }

  value<Output>(path: Path, schema: v.GenericSchema<unknown, Output>, raw: unknown): Output | undefined {
    const result = v.safeParse(schema, raw, { abortPipeEarly: true });
    if (result.success) return result.output;
    for (const issue of result.issues) {
      const keys = (issue.path ?? []).map((item) => item.key as string | number);
      if (issue.input === undefined && keys.length > 0) {
        this.refuse([...path, ...keys.slice(0, -1)], { code: 'missing', name: String(keys.at(-1)) });
      } else {
        this.expected([...path, ...keys], issue.message as Shape, issue.path ? issue.path.at(-1)?.value : raw);
      }
    }
    return undefined;
  }

  /** An entry left empty (`app:`) counts as an empty mapping. */
  mapping(path: Path, raw: unknown): Record<string, unknown> {
    return isMapping(raw) ? raw : ((raw == null ? undefined : this.expected(path, 'mapping', raw)) ?? {});
  }

  list(path: Path, raw: unknown): unknown[] {
    return Array.isArray(raw) ? raw : ((raw == null ? undefined : this.expected(path, 'list', raw)) ?? []);
  }

  /** False if any key is unknown. A misspelt field is then not reported as missing too. */
  knownKeys(path: Path, mapping: Record<string, unknown>, valid: readonly string[]): boolean {
    const unknown = Object.keys(mapping).filter((key) => !valid.includes(key));
    for (const key of unknown) this.refuse([...path, key], unknownName('field', key, valid));
    return unknown.length === 0;
  }

  fields<Entries extends v.ObjectEntries>(path: Path, entries: Entries, raw: unknown): Fields<Entries> | undefined {
    if (!isMapping(raw)) return this.expected(path, 'mapping', raw);
    if (!this.knownKeys(path, raw, Object.keys(entries))) return undefined;
    return this.value(path, v.object(entries) as v.GenericSchema<unknown, Fields<Entries>>, raw);
  }

  /** Every key of `mapping` apart from `ownFields` must be a setting of this level. */
  settings(
    path: Path,
    level: SettingLevel,
    mapping: Record<string, unknown>,
    ownFields: readonly string[] = [],
  ): Record<string, SettingValue> {
    const rules: Record<string, SettingRule> = SETTINGS[level];
    const settings: Record<string, SettingValue> = {};
    for (const [key, raw] of Object.entries(mapping)) {
      if (ownFields.includes(key)) continue;
      const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
      const value = rule && readSettingValue(rule, raw);
      if (value !== undefined) settings[key] = value;
      else this.refuse([...path, key], rule ? wrongValue(key, rule, raw) : unknownSetting(level, key, ownFields));
    }
    return settings;
  }
}

function wrongValue(setting: string, rule: SettingRule, raw: unknown): Cause {
  const nearest = rule.kind === 'choice' && typeof raw === 'string' ? nearestName(raw, rule.choices) : undefined;
  return { code: 'wrong-setting-value', name: setting, rule, found: quoted(raw), nearest };
}

function unknownSetting(level: SettingLevel, setting: string, ownFields: readonly string[]): Cause {
  const belongsTo = (Object.keys(SETTINGS) as SettingLevel[]).find((other) => Object.hasOwn(SETTINGS[other], setting));
  const nearest = likelyName(setting, [...Object.keys(SETTINGS[level]), ...ownFields]);
  return { code: 'unknown-setting', level, name: setting, nearest, belongsTo };
}
