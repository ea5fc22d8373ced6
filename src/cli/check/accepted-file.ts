import { fields, GAPS, HARMS, oneOf, SEARCH_LIMITS, YamlFile } from '@offset-zero/sim';
import * as v from 'valibot';
import { expectKind, readTextFile } from '../../disk/text-file.ts';
import { blamingFile, InputError } from '../../i18n/english/input-error.ts';

const ACCEPTED_FORMAT = 1;
/** Accepts whatever stops commits to the offsets topic. */
export const OFFSETS_GAP = 'consumer-offsets';

const name = v.pipe(v.union([v.string(), v.number()], 'expected a name'), v.transform(String));
const reason = v.pipe(v.string('expected the reason, in words'), v.trim(), v.nonEmpty('the reason is empty'));
const topics = v.pipe(
  v.union([name, v.pipe(v.array(name), v.nonEmpty())], 'expected a topic, or a list of topics'),
  v.transform((given) => [given].flat()),
);
const FAULTS = `expected a whole number from 0 to ${SEARCH_LIMITS.faults}`;

const ENTRIES = {
  harm: fields({
    topic: topics,
    harm: oneOf(HARMS),
    faults: v.pipe(
      v.number(FAULTS),
      v.integer(FAULTS),
      v.minValue(0, FAULTS),
      v.maxValue(SEARCH_LIMITS.faults, FAULTS),
    ),
    producer: v.optional(name),
    reason,
  }),
  state: fields({ topic: topics, state: oneOf(['offline', 'under-minimum']), reason }),
  gap: fields({ gap: oneOf([...GAPS, OFFSETS_GAP]), reason }),
};

const schema = fields({
  format: v.literal(ACCEPTED_FORMAT),
  accepted: v.nullish(
    v.array(v.lazy((entry) => ENTRIES[(['gap', 'state'] as const).find((key) => key in Object(entry)) ?? 'harm'])),
    [],
  ),
});

/** A finding that a team knows of and lives with. */
export type Acceptance = v.InferOutput<(typeof ENTRIES)[keyof typeof ENTRIES]> & { file: string; line: number };

export function readAcceptedFile(file: string): Acceptance[] {
  const text = readTextFile(file);
  expectKind(file, text, 'accepted');
  // Problems quote what they find, and a file that was named by mistake may hold a password.
  if (!/(^|[{,])\s*"?accepted"? ?:/m.test(text)) {
    throw new InputError(`${file}: this is no file of accepted findings, which has "format: 1" and a list "accepted"`);
  }
  return blamingFile(file, () => {
    const yaml = new YamlFile({ name: file, text });
    return yaml
      .read(schema)
      .accepted.map((entry, index) => ({ ...entry, file, line: yaml.lineOf(['accepted', index]) }));
  });
}
