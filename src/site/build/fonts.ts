import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { LANGUAGE_NAMES, type Language } from '../../i18n/language.ts';
import { filesUnder } from '../source/files.ts';

export const KOREAN_FONT = 'hangul';
export const PAGE_FONT = `${KOREAN_FONT}-page`;
/** The files that a page asks for before it is laid out. The Korean font is left until the scripts are on their way. */
export const EARLY_FONTS: Record<Language, RegExp> = { ko: /onest-latin/, ru: /onest-(latin|cyrillic)/ };

const TEXT_FOLDERS = ['content', 'src'];
/** Whether or not the course uses them, since learners type names and values. */
const KEYBOARDS = String.fromCharCode(...Array(0x460).keys()).replace(/[^ -~А-яЁё]/g, '');
const CUT = { targetFormat: 'woff2', keepFeatures: ['kern', 'mark', 'tnum'] } as const;
const PRETENDARD = 'pretendard/dist/public/variable/PretendardVariable.ttf';
const HANGUL = /\p{sc=Hangul}/gu;
/** Fewer would make each page's own file larger, and more would make every first visit so. */
const COMMON_SYLLABLES = 550;
const onest = (subset: string): string => `@fontsource-variable/onest/files/onest-${subset}-wght-normal.woff2`;
const lettersIn = (text: string, kind: RegExp): string => text.match(kind)?.join('') ?? '';

/** Those that the most files use come first. */
function lettersOfCourse(root: string): string {
  const uses = new Map<string, number>();
  for (const folder of TEXT_FOLDERS.map((name) => join(root, name))) {
    for (const path of filesUnder(folder).filter((each) => /\.(mdx|yaml|tsx?|astro|css)$/.test(each))) {
      for (const letter of new Set(readFileSync(join(folder, path), 'utf8').match(/[^\0-~]/gu)))
        uses.set(letter, (uses.get(letter) ?? 0) + 1);
    }
  }
  const ranked = [...uses].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
  return KEYBOARDS + ranked.map(([letter]) => letter).join('');
}

const commonSyllables = (letters: string): string => lettersIn(letters, HANGUL).slice(0, COMMON_SYLLABLES);

function cut(root: string, source: string, letters: string): Promise<Buffer> {
  const variationAxes = { wght: { min: 400, max: source === PRETENDARD ? 700 : 800 } };
  return subsetFont(readFileSync(join(root, 'node_modules', source)), letters, { ...CUT, variationAxes });
}

/** The files of styles/fonts.css. */
async function writeFonts(root: string, folder: string): Promise<void> {
  const letters = lettersOfCourse(root);
  const files = [
    ['onest-latin', onest('latin'), letters],
    ['onest-cyrillic', onest('cyrillic'), letters],
    ['onest-signs', onest('math'), lettersIn(letters, /[←→∅≠]/gu)],
    [KOREAN_FONT, PRETENDARD, commonSyllables(letters)],
    [`${KOREAN_FONT}-rare`, PRETENDARD, lettersIn(letters, HANGUL).slice(COMMON_SYLLABLES)],
    ['korean-name', PRETENDARD, LANGUAGE_NAMES.ko],
  ] as const;
  mkdirSync(folder, { recursive: true });
  for (const [name, source, own] of files) writeFileSync(join(folder, `${name}.woff2`), await cut(root, source, own));
}

/** Gives the rule for a font that has only the rare syllables of a text. `publish` stores it and gives its address. */
export function ownSyllables(root: string, publish: (font: Buffer) => string): (text: string) => Promise<string> {
  const common = new Set(commonSyllables(lettersOfCourse(root)));
  return async (text) => {
    const own = [...new Set(text.match(HANGUL))].filter((syllable) => !common.has(syllable)).sort();
    if (own.length === 0) return '';
    const range = own.map((syllable) => `U+${syllable.charCodeAt(0).toString(16)}`);
    const url = publish(await cut(root, PRETENDARD, own.join('')));
    return `@font-face{font-family:"Pretendard Variable";font-weight:400 700;font-display:swap;src:url(${url});unicode-range:${range}}`;
  };
}

/**
 * Onest's letters differ too much in width from any system font's for lines to break in the same places. So a page
 * asks for it early, and if it still comes too late, keeps the fallback until the next page.
 */
const neverSwapTextFont: Plugin = {
  name: 'offset-zero:never-swap-text-font',
  apply: 'build',
  transform: (css, id) =>
    id.endsWith('/styles/index.css')
      ? css.replace(/(font-family: "Onest Variable"[^}]*)swap/g, '$1optional')
      : undefined,
};

/** Cuts the web fonts down to the letters and weights that the course uses. */
export function fonts(): AstroIntegration {
  return {
    name: 'offset-zero:fonts',
    hooks: {
      'astro:config:setup': async ({ command, config, updateConfig }) => {
        // A type check reads no font.
        if (command === 'sync') return;
        const folder = join(fileURLToPath(config.cacheDir), 'fonts');
        await writeFonts(fileURLToPath(config.root), folder);
        updateConfig({ vite: { resolve: { alias: { '@fonts': folder } }, plugins: [neverSwapTextFont] } });
      },
    },
  };
}
