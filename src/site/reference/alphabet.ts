import { glossaryMessages } from '../../i18n/glossary/index.ts';
import { TERM_IDS, type TermId } from '../../i18n/glossary/terms.ts';
import type { Language } from '../../i18n/language.ts';

/** Unicode's leading consonants in their order, with each doubled one filed under its single, as indexes do. */
const CONSONANTS = 'ㄱㄱㄴㄷㄷㄹㅁㅂㅂㅅㅅㅇㅈㅈㅊㅋㅌㅍㅎ';
const FIRST_CONSONANT = 0x1100;

function letterOf(name: string): string {
  if (/^[a-z]/i.test(name)) return 'A–Z';
  return CONSONANTS[name.normalize('NFD').charCodeAt(0) - FIRST_CONSONANT] ?? name.charAt(0).toUpperCase();
}

/** The glossary in the order of a language's own dictionary. */
export function termsByLetter(lang: Language): { letter: string; ids: TermId[] }[] {
  const nameOf = (id: TermId): string => glossaryMessages[lang].terms[id].names[0];
  const sorted = [...TERM_IDS].sort((a, b) => nameOf(a).localeCompare(nameOf(b), lang));
  const letters = new Set(sorted.map((id) => letterOf(nameOf(id))));
  return [...letters].map((letter) => ({ letter, ids: sorted.filter((id) => letterOf(nameOf(id)) === letter) }));
}
