import type { Paragraph, Wording } from '@offset-zero/sim';
import { allHold, type Json, QueryError, type Quiz, quizValue, type RunResult } from '@offset-zero/sim';
import type { Language } from '../language.ts';
import { type Filling, fillTemplate, type Span } from './template.ts';

/** Puts one variant's params, settings and run into a quiz's wording. */
export class Narrator {
  readonly #language: Language;
  readonly wording: Wording;
  readonly quiz: Quiz;
  readonly #run: RunResult;

  constructor(language: Language, wording: Wording, quiz: Quiz, run: RunResult) {
    this.#language = language;
    this.wording = wording;
    this.quiz = quiz;
    this.#run = run;
  }

  text(template: string, extras: Record<string, Filling> = {}): Span[] {
    const { values } = this.quiz;
    return fillTemplate(this.#language, template, (name) => {
      if (Object.hasOwn(extras, name)) return extras[name] ?? null;
      const query = Object.hasOwn(values, name) ? values[name] : undefined;
      return this.#orElse(null, () =>
        quizValue(this.quiz, this.#run, query ?? (name.startsWith('settings.') ? name : `params[${name}]`)),
      );
    });
  }

  /** Of an option, an event, an item or a condition of the goal. */
  label(id: string): Span[] {
    const { labels, item } = this.wording;
    return this.text((Object.hasOwn(labels, id) ? labels[id] : undefined) ?? item, { item: id });
  }

  paragraphs(paragraphs: readonly Paragraph[], extras: Record<string, Filling> = {}): Span[][] {
    const { cases, task } = this.quiz;
    const conditions = { ...('options' in task ? task.options : {}), ...cases };
    const holds = (id: string): boolean =>
      this.#orElse(false, () => allHold(this.quiz, this.#run, conditions[id] ?? []));
    return paragraphs
      .filter(({ when }) => when === undefined || holds(when))
      .map(({ text }) => this.text(text, extras));
  }

  /** A learner's own run may lack what the author's had. In a prediction that would be a slip in the file. */
  #orElse<Value extends Json>(fallback: Value, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (error instanceof QueryError && this.quiz.task.kind === 'challenge') return fallback;
      throw error;
    }
  }
}
