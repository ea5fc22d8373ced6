/** Begins the anchors that the build puts where text may be hidden. No author's anchor has two hyphens. */
export const SEARCH_ANCHOR = 'text--';

/** A stretch of a page that has its own address. */
export interface Section {
  /** Empty for the text before the first heading. */
  anchor: string;
  heading: string;
  text: string;
  /** Its blocks of commands and output. */
  code: string;
  /** An item of a list such as the glossary, whose name says nothing of what the whole page is about. */
  isEntry?: true;
  /** It goes on after a scene or inside a fold, and only repeats its heading. */
  isContinued?: true;
}

export interface SearchPage {
  /** Empty for the home page. */
  slug: string;
  title: string;
  description: string;
  /** Its number in the course; null for a page that is not a chapter. */
  chapter: number | null;
  sections: Section[];
}

/** A term of the glossary: its names in every language, and the slug of the chapter that explains it. */
export interface SearchTerm {
  names: string[];
  chapter: string;
}

/** The file `{lang}/search.json`. */
export interface SearchData {
  format: 1;
  pages: SearchPage[];
  terms: SearchTerm[];
}
