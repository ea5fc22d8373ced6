import type { Language } from '../../i18n/language.ts';

/** The web fonts of `--oz-font` and `--oz-mono`, in the order in which a browser tries them. */
const STACKS = [
  ['Onest Variable', 'Pretendard Variable'],
  ['JetBrains Mono Variable', 'Pretendard Variable'],
];
/** Names in the other language, in the switch and in term cards, are not worth a font of their own. */
const OTHER_SCRIPT: Record<Language, RegExp> = { ko: /\p{sc=Cyrillic}/gu, ru: /\p{sc=Hangul}/gu };

/** One file of a font, and the characters that it has. The Korean font alone comes in some ninety. */
export interface Subset {
  family: string;
  url: string;
  ranges: [first: number, last: number][];
}

export function subsetsIn(css: string): Subset[] {
  return [...css.matchAll(/@font-face\s*\{([^}]*)\}/g)].flatMap(([, face = '']): Subset[] => {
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

/** The addresses of the files that a browser fetches to draw this text on a page in this language. */
export function fontsFor(text: string, lang: Language, subsets: readonly Subset[]): string[] {
  const urls = [...new Set(text.replace(OTHER_SCRIPT[lang], ''))].flatMap((letter) => {
    const code = letter.codePointAt(0) ?? 0;
    const having = subsets.filter(({ ranges }) => ranges.some(([first, last]) => code >= first && code <= last));
    // Of two subsets of one font that have a character, the later is used.
    return STACKS.flatMap((stack) =>
      stack.flatMap((name) => having.findLast(({ family }) => family === name)?.url ?? []).slice(0, 1),
    );
  });
  return [...new Set(urls)];
}
