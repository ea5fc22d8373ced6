import { existsSync } from 'node:fs';
import { fields, oneOf, type Params, type SettingChanges } from '@offset-zero/sim';
import * as v from 'valibot';
import { loadYamlFile } from '../disk/course-files.ts';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import { CHANCES, type Chance } from './chance.ts';

/** The terms on which an experiment is compared, from the file beside its name in test/kafka/terms. */

const TERMS_FORMAT = 1;

export const REASONS = ['too-long', 'too-large', 'too-fine', 'race'] as const;

/** Why an experiment can't run for real: its point needs real days, gigabytes, milliseconds, or one side of a race. */
export type Reason = (typeof REASONS)[number];

export interface Scale {
  /** Divides the durations of a minute or more. */
  time?: number;
  params?: Params;
  settings?: SettingChanges;
}

export interface Terms {
  scale: Scale | null;
  /** `at` lists marks, and `end`; without it the chance holds throughout. */
  chance: { name: Chance; at?: string[] }[];
  unrunnable: Reason | null;
}

export const NO_TERMS: Terms = { scale: null, chance: [], unrunnable: null };

const FIELDS = {
  scale: v.nullish(
    fields({
      time: v.optional(v.pipe(v.number(), v.minValue(1, 'expected a number from 1'))),
      params: v.optional(
        v.record(
          v.string(),
          v.custom<Params[string]>(() => true),
        ),
      ),
      settings: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
    }),
  ),
  chance: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((raw) => (Array.isArray(raw) ? Object.fromEntries(raw.map((name) => [name, 'all'])) : raw)),
      v.record(
        oneOf(CHANCES) as v.GenericSchema<string, Chance>,
        v.union([v.literal('all'), v.array(v.string())], 'expected "all" or a list of marks'),
      ),
    ),
  ),
  unrunnable: v.nullish(oneOf(REASONS)),
};

const FILE = fields({
  format: v.literal(TERMS_FORMAT),
  ...FIELDS,
  variants: v.optional(v.record(v.string(), fields(FIELDS)), {}),
});

/** A field under `variants.NAME` replaces the file's own for that variant. */
export function readTerms(file: string, variant: string | null, variants: string[]): Terms {
  if (!existsSync(file)) return NO_TERMS;
  const read = blamingFile(file, () => loadYamlFile(file).read(FILE));
  const unknown = Object.keys(read.variants).find((name) => !variants.includes(name));
  if (unknown !== undefined) throw new InputError(`${file}: the experiment has no variant "${unknown}"`);
  const {
    scale = null,
    chance = {},
    unrunnable = null,
  } = { ...read, ...(variant === null ? {} : read.variants[variant]) };
  const chances = CHANCES.flatMap((name) => {
    const at = chance[name];
    return at === undefined ? [] : { name, ...(at !== 'all' && { at }) };
  });
  return { scale, chance: chances, unrunnable };
}
