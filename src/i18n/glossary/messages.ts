import type { Names, TermId } from './terms.ts';

export interface GlossaryMessages {
  byLetter: string;
  chapter: (title: string) => string;
  inGlossary: string;
  close: string;
  /** A meaning may hold `code`. */
  terms: Record<TermId, { names: Names; meaning: string }>;
}
