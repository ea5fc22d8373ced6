import { brokenBy, type RunResult, readClaims, unknownReference } from '@offset-zero/sim';
import { checkInRuns, GUESS_LIMITS, type Guess } from '../../widgets/scene/guess.ts';
import type { SceneFile } from './schema.ts';
import { type StepContext, writing } from './step-context.ts';
import type { Scope } from './texts.ts';
import type { Localized } from './types.ts';

/** A scene file's own prediction, of which exactly one option must hold in its runs. */
export function guessOf(
  context: StepContext,
  fields: SceneFile,
  runs: readonly RunResult[],
  scope: Scope,
): Localized<Guess> | null {
  const { place } = context;
  const here = place.at('prediction');
  const names = Object.keys(fields.prediction);
  const isWorded = [fields.ko, fields.ru].some((texts) => texts?.question || Object.keys(texts?.options ?? {}).length);
  if (names.length === 0) return isWorded ? place.refuse({ code: 'missing', name: 'prediction' }) : null;
  if (names.length < 2) here.refuse({ code: 'too-few', least: 2 });
  if (names.length > GUESS_LIMITS.options) here.refuse({ code: 'too-many', most: GUESS_LIMITS.options });

  const options = names.map((name) => {
    const option = here.at(name);
    const claims = option.blaming(() => readClaims(fields.prediction[name]));
    if (claims.length === 0) option.refuse({ code: 'too-few', least: 1 });
    if (claims.length > GUESS_LIMITS.claims) option.refuse({ code: 'too-many', most: GUESS_LIMITS.claims });
    return { name, claims, broken: brokenBy(option.blaming(() => checkInRuns(claims, runs))) };
  });
  const items = options.flatMap(({ name, broken }) => (broken.length === 0 ? name : []));
  if (items.length > 1) here.refuse({ code: 'quiz-rule', rule: 'several-options', items });
  if (items.length === 0) {
    here.refuse({ code: 'quiz-rule', rule: 'no-option', items: [...new Set(options.flatMap(({ broken }) => broken))] });
  }

  const write = writing<NonNullable<SceneFile['ko']>>(context, fields, scope);
  return write((texts, writer, language) => {
    const worded = new Map(Object.entries(texts.options));
    const stray = [...worded.keys()].find((name) => !names.includes(name));
    if (stray !== undefined) place.at(language, 'options', stray).refuse(unknownReference('option', stray, names));
    const missing = (name: string, ...path: string[]): never =>
      place.at(language, ...path).refuse({ code: 'missing', name });
    return {
      question: writer.line(texts.question ?? missing('question'), 'question'),
      options: options.map(({ name, claims }) => ({
        text: writer.line(worded.get(name) ?? missing(name, 'options'), 'options', name),
        claims,
      })),
    };
  });
}
