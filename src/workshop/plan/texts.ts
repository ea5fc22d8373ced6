import type { Json, PlanLimit } from '@offset-zero/sim';
import { unknownReference } from '@offset-zero/sim';
import { LANGUAGES, type Language, otherLanguage } from '../../i18n/language.ts';
import { fillTemplate, plainText } from '../../i18n/quiz/template.ts';
import type { Place } from './place.ts';
import type { Line, Localized } from './types.ts';

/** What a step's texts may quote. */
export interface Scope {
  values: Record<string, Json>;
  setting?: (address: string) => Json;
}

const SETTINGS_PREFIX = 'settings.';

/** A plan in one language still shows the other where the course has it, for the other half of the room. */
export function languagesFor(ofPlan: readonly Language[], isWritten: (language: Language) => boolean): Language[] {
  return LANGUAGES.filter((language) => ofPlan.includes(language) || isWritten(language));
}

/** Makes a value in each language that is written, and repeats it in one that is not. */
export function localize<Value>(written: readonly Language[], make: (language: Language) => Value): Localized<Value> {
  const inOrBeside = (language: Language): Value =>
    make(written.includes(language) ? language : otherLanguage(language));
  return { ko: inOrBeside('ko'), ru: inOrBeside('ru') };
}

/** Fills in the texts that one step has in one language. */
export class Writer {
  readonly #language: Language;
  readonly #place: Place;
  readonly #scope: Scope;

  constructor(language: Language, step: Place, scope: Scope) {
    this.#language = language;
    this.#place = step.at(language);
    this.#scope = scope;
  }

  title(template: string): Line {
    return this.fill(template, ['title'], 'titleCharacters');
  }

  line(template: string, ...path: (string | number)[]): Line {
    return this.fill(template, path, 'lineCharacters');
  }

  /** Each line of each text is an item of its own. */
  items(templates: readonly string[], field: string, limit: PlanLimit): Line[] {
    return templates.flatMap((template, index) =>
      template
        .split('\n')
        .map((item) => item.trim())
        .filter(Boolean)
        .map((item) => this.fill(item, [field, index], limit)),
    );
  }

  fill(template: string, path: (string | number)[], limit: PlanLimit): Line {
    const place = this.#place.at(...path);
    const { values, setting } = this.#scope;
    const valueOfName = (name: string): Json => {
      if (Object.hasOwn(values, name)) return values[name] ?? null;
      if (setting && name.startsWith(SETTINGS_PREFIX)) return setting(name.slice(SETTINGS_PREFIX.length));
      return place.refuse(unknownReference('value', name, Object.keys(values)));
    };
    const line = place.blaming(() => fillTemplate(this.#language, template, valueOfName));
    place.limit(limit, [...plainText(line).normalize('NFC')].length);
    return line;
  }
}
