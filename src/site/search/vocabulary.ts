import type { SearchTerm } from './types.ts';
import { isKorean, koreanStems, stemOf, type Word, wordsOf } from './words.ts';

/** A word, or a run of words that names a term, and the tokens under which it is indexed. */
export interface Mention {
  tokens: string[];
  start: number;
  end: number;
}

export interface TermMatch {
  /** A name can have two meanings. */
  tokens: string[];
  wordCount: number;
}

const MOST_WORDS_IN_NAME = 4;

/** No word begins with this sign, so a term's token never meets a word's. */
export const termToken = (index: number): string => `§${index}§`;

/** Korean spaces a compound as it likes, so a name is known by its words run together. */
const keyOf = (word: Word): string => (isKorean(word.text) ? word.text : stemOf(word.text));

/** Knows the glossary's terms under all their names, so that any name in any form finds the others. */
export class Vocabulary {
  readonly #tokensByName = new Map<string, string[]>();

  constructor(terms: readonly SearchTerm[]) {
    for (const [index, { names }] of terms.entries()) {
      for (const key of new Set(names.map((name) => wordsOf(name).map(keyOf).join('')))) {
        this.#tokensByName.set(key, [...(this.#tokensByName.get(key) ?? []), termToken(index)]);
      }
    }
  }

  /** The terms whose names begin at the first word, the longest name first. */
  termsAt(words: readonly Word[], first: number): TermMatch[] {
    const matches: TermMatch[] = [];
    let head = '';
    for (const [index, word] of words.slice(first, first + MOST_WORDS_IN_NAME).entries()) {
      const key = keyOf(word);
      const forms = isKorean(key) ? koreanStems(key) : [key];
      const tokens = forms.map((form) => this.#tokensByName.get(head + form)).find(Boolean);
      if (tokens) matches.unshift({ tokens, wordCount: index + 1 });
      head += key;
    }
    return matches;
  }

  /** The term whose name a half-typed setting, such as `min.insync`, begins. */
  completing(word: Word): string[] {
    const names = word.parts.length > 0 ? [...this.#tokensByName].filter(([key]) => key.startsWith(keyOf(word))) : [];
    return names.length === 1 ? names.flatMap(([, tokens]) => tokens) : [];
  }

  /** Parts a Korean compound that begins with a term: 파티션개수 gives 파티션 and 개수. */
  split(word: Word): Word[] {
    if (!isKorean(word.text) || this.termsAt([word], 0).length > 0) return [word];
    for (let length = stemOf(word.text).length - 2; length > 1; length--) {
      const text = word.text.slice(0, length);
      if (this.#tokensByName.has(text))
        return [{ ...word, text }, ...this.split({ ...word, text: word.text.slice(length) })];
    }
    return [word];
  }

  mentionsIn(text: string): Mention[] {
    const words = wordsOf(text);
    return words.flatMap(({ text: word, parts, start, end }, index) => [
      { tokens: [word, ...parts].map(stemOf), start, end },
      ...this.termsAt(words, index).map(({ tokens, wordCount }) => ({
        tokens,
        start,
        end: words[index + wordCount - 1]?.end ?? end,
      })),
    ]);
  }
}
