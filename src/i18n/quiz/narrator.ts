import { allHold, type Json, type Mistake, QueryError, type Quiz, quizValue, type RunResult } from '@offset-zero/sim';
import type { Language } from '../language.ts';
import { type Filling, fillTemplate, type Span } from './template.ts';
import type { Paragraph, Wording } from './wording.ts';

/** The feedback for one mistake, with the ids of the items that it is about. */
export interface Remark {
  type: Mistake['type'];
  items: string[];
  paragraphs: Span[][];
}

/** Puts one variant's params, settings and run into a quiz's wording. */
export class Narrator {
  readonly #language: Language;
  readonly #wording: Wording;
  readonly #quiz: Quiz;
  readonly #run: RunResult;

  constructor(language: Language, wording: Wording, quiz: Quiz, run: RunResult) {
    this.#language = language;
    this.#wording = wording;
    this.#quiz = quiz;
    this.#run = run;
  }

  text(template: string, extras: Record<string, Filling> = {}): Span[] {
    const { values } = this.#quiz;
    return fillTemplate(this.#language, template, (name) => {
      if (Object.hasOwn(extras, name)) return extras[name] ?? null;
      const query = Object.hasOwn(values, name) ? values[name] : undefined;
      return this.#orElse(null, () =>
        quizValue(this.#quiz, this.#run, query ?? (name.startsWith('settings.') ? name : `params[${name}]`)),
      );
    });
  }

  /** Of an option, an event, an item or a condition of the goal. */
  label(id: string): Span[] {
    const { labels, item } = this.#wording;
    return this.text((Object.hasOwn(labels, id) ? labels[id] : undefined) ?? item, { item: id });
  }

  paragraphs(paragraphs: readonly Paragraph[], extras: Record<string, Filling> = {}): Span[][] {
    const { cases, task } = this.#quiz;
    const conditions = { ...('options' in task ? task.options : {}), ...cases };
    const holds = (id: string): boolean =>
      this.#orElse(false, () => allHold(this.#quiz, this.#run, conditions[id] ?? []));
    return paragraphs
      .filter(({ when }) => when === undefined || holds(when))
      .map(({ text }) => this.text(text, extras));
  }

  remarks(mistake: Mistake): Remark[] {
    const { kind } = this.#quiz.task;
    const remark = (key: string, items: string[], extras?: Record<string, Filling>): Remark => ({
      type: mistake.type,
      items,
      paragraphs: this.paragraphs(this.#wording.feedback[key] ?? [], extras),
    });
    if (mistake.type === 'number') return [remark(mistake.known ?? 'other', [])];
    if (mistake.type === 'misplaced') {
      const { earlier, later } = mistake;
      const extras = { earlier: { spans: this.label(earlier) }, later: { spans: this.label(later) } };
      return [remark('misplaced', [earlier, later], extras)];
    }
    // Whoever picks a wrong option of a choice has also missed the right one, which needs no remark.
    if (kind === 'choice' && mistake.type === 'missing') return [];
    if (kind === 'choice' || kind === 'statements') return mistake.items.map((id) => remark(id, [id]));
    const spans = mistake.items.flatMap((id, index) => [
      ...(index > 0 ? [{ text: ', ', code: false, bold: false }] : []),
      ...this.label(id),
    ]);
    return [remark(mistake.type, mistake.items, { items: { spans, count: mistake.items.length } })];
  }

  /** A learner's own run may lack what the author's had. In a prediction that would be a slip in the file. */
  #orElse<Value extends Json>(fallback: Value, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (error instanceof QueryError && this.#quiz.task.kind === 'challenge') return fallback;
      throw error;
    }
  }
}
