import type { Language } from '../../i18n/language.ts';
import type { Library } from './library.ts';
import type { Place } from './place.ts';
import { languagesFor, localize, type Scope, Writer } from './texts.ts';
import type { Line, Localized, PlanStep } from './types.ts';

/** What the reader of one step is given. */
export interface StepContext {
  place: Place;
  library: Library;
  languages: readonly Language[];
}

type Unplaced<Step> = Step extends PlanStep ? Omit<Step, 'id' | 'section' | 'startMinute'> : never;

/** A step before it has its place in a plan. */
export type LooseStep = Unplaced<PlanStep> & { takeaways: Localized<Line[]> };

interface CommonTexts {
  notes: string[];
  takeaways: string[];
}

type Worded<Texts> = { [Code in Language]?: Texts | undefined };

export type Write<Texts> = <Value>(
  make: (texts: Texts, writer: Writer, language: Language) => Value,
) => Localized<Value>;

/** Gives each text of a step in both languages. `unworded` stands in for the texts of a step that may have none. */
export function writing<Texts>(
  { place, languages }: StepContext,
  fields: Worded<Texts>,
  scope: Scope,
  unworded?: Texts,
): Write<Texts> {
  const textsIn = (language: Language): Texts | undefined => (fields.ko || fields.ru ? fields[language] : unworded);
  const written = languagesFor(languages, (language) => textsIn(language) !== undefined);
  return (make) =>
    localize(written, (language) => {
      const texts = textsIn(language) ?? place.refuse({ code: 'language-missing', language });
      return make(texts, new Writer(language, place, scope), language);
    });
}

export function commonParts<Texts extends CommonTexts>(
  { minutes, cut }: { minutes: number; cut: boolean },
  write: Write<Texts>,
): Pick<LooseStep, 'minutes' | 'isCut' | 'notes' | 'takeaways'> {
  return {
    minutes,
    isCut: cut,
    notes: write(({ notes }, writer) => writer.items(notes, 'notes', 'noteCharacters')),
    takeaways: write(({ takeaways }, writer) => writer.items(takeaways, 'takeaways', 'noteCharacters')),
  };
}
