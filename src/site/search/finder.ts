import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import { excerptOf, type Piece } from './excerpt.ts';
import { readQuery } from './query.ts';
import type { SearchData, SearchPage, Section } from './types.ts';
import { type Mention, termToken, Vocabulary } from './vocabulary.ts';

export interface Found {
  page: SearchPage;
  /** The query names the page itself, rather than something in it. */
  isNamed: boolean;
  places: { section: Section; excerpt: Piece[] }[];
}

/** The pages after these are listed by title alone. */
const PAGES_WITH_PLACES = 6;
const MOST_PLACES = 2;

/** What a page is about shows in its title, then in the terms that it explains, then in how much it says. */
const PAGE_WEIGHTS = { title: 2, explains: 1.7, description: 0.3, headings: 0.4, text: 1 };
const SECTION_WEIGHTS = { heading: 2, text: 1, code: 0.2 };
/** A reference page mentions everything, and a chapter explains it. */
const REFERENCE_WEIGHT = 0.4;
/** A word's definition comes before a section that only uses it. */
const ENTRY_WEIGHT = 1.3;
/** Repeats count for more, and length for less, than BM25's defaults: a long chapter on a word is about that word. */
const BM25 = { k: 2.5, b: 0.3, d: 0.2 };

type Tokens<Weights> = Record<keyof Weights, string>;

function indexOf<Weights extends Record<string, number>>(boost: Weights, documents: Tokens<Weights>[]): MiniSearch {
  const index = new MiniSearch({
    fields: Object.keys(boost),
    tokenize: (tokens) => tokens.split(' '),
    searchOptions: { boost, bm25: BM25 },
  });
  index.addAll(documents.map((document, id) => ({ ...document, id })));
  return index;
}

const joined = (mentions: readonly Mention[]): string => mentions.flatMap(({ tokens }) => tokens).join(' ');

/** A page called "In-sync replicas" is about that term, and not about replicas. */
function outermost(mentions: readonly Mention[]): Mention[] {
  const isInside = (inner: Mention, { start, end }: Mention): boolean =>
    start <= inner.start && inner.end <= end && end - start > inner.end - inner.start;
  return mentions.filter((mention) => !mentions.some((other) => isInside(mention, other)));
}

/** Searches one language's pages. It ranks whole pages, and then finds the best places in each. */
export class Finder {
  readonly #vocabulary: Vocabulary;
  readonly #pages: readonly SearchPage[];
  readonly #sections: readonly Section[];
  readonly #pageIndex: MiniSearch;
  readonly #sectionIndex: MiniSearch;

  constructor({ pages, terms }: SearchData) {
    this.#vocabulary = new Vocabulary(terms);
    this.#pages = pages;
    this.#sections = pages.flatMap(({ sections }) => sections);
    const tokens = (text: string): string => joined(this.#vocabulary.mentionsIn(text));
    const tokensOf = new Map(
      this.#sections.map((each) => [
        each,
        { heading: each.isContinued ? '' : tokens(each.heading), text: tokens(each.text), code: tokens(each.code) },
      ]),
    );
    this.#sectionIndex = indexOf(SECTION_WEIGHTS, [...tokensOf.values()]);
    this.#pageIndex = indexOf(
      PAGE_WEIGHTS,
      pages.map(({ slug, title, description, sections }) => ({
        // The slug is the title in English.
        title: `${joined(outermost(this.#vocabulary.mentionsIn(title)))} ${tokens(slug)}`,
        explains: terms.flatMap(({ chapter }, index) => (chapter === slug ? termToken(index) : [])).join(' '),
        description: tokens(`${title} ${description}`),
        headings: sections.map((each) => (each.isEntry ? '' : tokensOf.get(each)?.heading)).join(' '),
        text: sections.flatMap((each) => Object.values(tokensOf.get(each) ?? {})).join(' '),
      })),
    );
  }

  /** Pages with every word; failing that, with every word give or take a slip; failing that, with some of them. */
  find(typed: string): Found[] {
    const attempts = [
      ['AND', false],
      ['AND', true],
      ['OR', true],
    ] as const;
    for (const [combineWith, forgivesSlips] of attempts) {
      const found = this.#search(readQuery(typed, this.#vocabulary, forgivesSlips), combineWith);
      if (found.length > 0) return found;
    }
    return [];
  }

  #search(queries: Query[], combineWith: 'AND' | 'OR'): Found[] {
    const boostDocument = (id: number): number => (this.#pages[id]?.chapter === null ? REFERENCE_WEIGHT : 1);
    const pages = this.#pageIndex.search({ combineWith, queries }, { boostDocument });
    const sections = this.#sectionIndex.search(
      { combineWith: 'OR', queries },
      { boostDocument: (id: number) => (this.#sections[id]?.isEntry ? ENTRY_WEIGHT : 1) },
    );
    return pages.map(({ id, match }, rank) => {
      const page = this.#pages[id] as SearchPage;
      const own = sections.filter((result) => page.sections.includes(this.#sections[result.id] as Section));
      // A lesson and its continuation have one heading, and would look like the same place twice.
      const headingOf = (result: SearchResult): string | undefined => this.#sections[result.id]?.heading;
      const distinct = own.filter((result) => own.find((each) => headingOf(each) === headingOf(result)) === result);
      return {
        page,
        isNamed: page.chapter === null && Object.values(match).every((fields) => fields.includes('title')),
        places: distinct.slice(0, rank < PAGES_WITH_PLACES ? MOST_PLACES : 0).map((result) => this.#placeOf(result)),
      };
    });
  }

  #placeOf({ id, terms, match }: SearchResult): Found['places'][number] {
    const section = this.#sections[id] as Section;
    const fields = Object.values(match).flat();
    const text = fields.includes('code') && !fields.includes('text') ? section.code : section.text;
    const matches = this.#vocabulary
      .mentionsIn(text)
      .map((mention) => ({ ...mention, tokens: mention.tokens.filter((token) => terms.includes(token)) }))
      .filter(({ tokens }) => tokens.length > 0);
    return { section, excerpt: excerptOf(text, matches) };
  }
}
