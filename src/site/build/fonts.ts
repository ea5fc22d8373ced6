import type { Plugin } from 'vite';
import type { Language } from '../../i18n/language.ts';

/** The web fonts of `--oz-font` and `--oz-mono`, in the order in which a browser tries them. */
const STACKS = [
  ['Onest Variable', 'Pretendard Variable'],
  ['JetBrains Mono Variable', 'Pretendard Variable'],
];
/** Names in the other language, in the switch and in term cards, are not worth a font of their own. */
const OTHER_SCRIPT: Record<Language, RegExp> = { ko: /\p{sc=Cyrillic}/gu, ru: /\p{sc=Hangul}/gu };

const FONT_FACE = /@font-face\s*\{([^}]*)\}/g;
/** The files of Onest that every page needs. */
const TEXT_FONT = /onest-(latin|cyrillic)-wght/;

/** One file of a font, and the characters that it has. The Korean font alone comes in some ninety. */
export interface Subset {
  family: string;
  url: string;
  ranges: [first: number, last: number][];
}

export function subsetsIn(css: string): Subset[] {
  return [...css.matchAll(FONT_FACE)].flatMap(([, face = '']): Subset[] => {
    const family = /font-family:\s*["']?([^"';]+)/.exec(face)?.[1];
    const url = /url\(["']?([^"')]+\.woff2)/.exec(face)?.[1];
    const ranges = [...face.matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)].map(
      ([, first = '', last = first]): [number, number] => [
        Number.parseInt(first.replaceAll('?', '0'), 16),
        Number.parseInt(last.replaceAll('?', 'f'), 16),
      ],
    );
    return family && url ? [{ family, url, ranges }] : [];
  });
}

/** The addresses of the files that a browser fetches for a page in this language that has this text. */
export function fontsFor(text: string, lang: Language, subsets: readonly Subset[]): string[] {
  const urls = [...new Set(text.replace(OTHER_SCRIPT[lang], ''))].flatMap((letter) => {
    const code = letter.codePointAt(0) ?? 0;
    const having = subsets.filter(({ ranges }) => ranges.some(([first, last]) => code >= first && code <= last));
    // Of two subsets of one font that have a character, the later is used.
    return STACKS.flatMap((stack) =>
      stack.flatMap((name) => having.findLast(({ family }) => family === name)?.url ?? []).slice(0, 1),
    );
  });
  return [...new Set([...subsets.flatMap(({ url }) => (TEXT_FONT.test(url) ? url : [])), ...urls])];
}

/**
 * Onest's letters differ too much in width from any system font's for lines to break in the same places. So a page
 * asks for it early, and if it still comes too late, keeps the fallback until the next page.
 */
export function neverSwapTextFont(): Plugin {
  return {
    name: 'offset-zero:never-swap-text-font',
    transform(css, id) {
      if (!id.endsWith('/styles/index.css')) return;
      const isText = (face: string): boolean =>
        face.includes('Onest Variable') && /U\+(0000-00FF|0400-045F)/.test(face);
      return css.replace(FONT_FACE, (face) => (isText(face) ? face.replace('swap', 'optional') : face));
    },
  };
}
