import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import type { Language } from '../../i18n/language.ts';
import { filesUnder } from '../source/files.ts';

export const KOREAN_FONT = 'hangul';
/** The files that a page asks for before it is laid out. The Korean font is left until the scripts are on their way. */
export const EARLY_FONTS: Record<Language, RegExp> = { ko: /onest-latin/, ru: /onest-(latin|cyrillic)/ };

const TEXT_FOLDERS = ['content', 'src'];
/** Whether or not the course uses them, since learners type names and values. */
const KEYBOARDS = String.fromCharCode(...Array(0x460).keys()).replace(/[^ -~А-яЁё]/g, '');
const CUT = { targetFormat: 'woff2', keepFeatures: ['kern', 'mark', 'tnum'] } as const;
const PRETENDARD = 'pretendard/dist/public/variable/PretendardVariable.ttf';
const onest = (subset: string): string => `@fontsource-variable/onest/files/onest-${subset}-wght-normal.woff2`;

/** The files of styles/fonts.css. */
const FONTS = [
  { name: 'onest-latin', source: onest('latin'), letters: /./gu, heaviest: 800 },
  { name: 'onest-cyrillic', source: onest('cyrillic'), letters: /./gu, heaviest: 800 },
  { name: 'onest-signs', source: onest('math'), letters: /[←→∅≠]/gu, heaviest: 800 },
  { name: KOREAN_FONT, source: PRETENDARD, letters: /\p{sc=Hangul}/gu, heaviest: 700 },
  { name: 'korean-name', source: PRETENDARD, letters: /[한국어]/gu, heaviest: 700 },
];

function lettersOfCourse(root: string): string {
  const letters = new Set(KEYBOARDS);
  for (const folder of TEXT_FOLDERS.map((name) => join(root, name))) {
    for (const path of filesUnder(folder).filter((each) => /\.(mdx|yaml|tsx?|astro|css)$/.test(each))) {
      for (const letter of readFileSync(join(folder, path), 'utf8').match(/[^\0-~]/gu) ?? []) letters.add(letter);
    }
  }
  return [...letters].join('');
}

async function writeFonts(root: string, folder: string): Promise<void> {
  const text = lettersOfCourse(root);
  mkdirSync(folder, { recursive: true });
  for (const { name, source, letters, heaviest } of FONTS) {
    const whole = readFileSync(join(root, 'node_modules', source));
    const options = { ...CUT, variationAxes: { wght: { min: 400, max: heaviest } } };
    writeFileSync(join(folder, `${name}.woff2`), await subsetFont(whole, text.match(letters)?.join('') ?? '', options));
  }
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
      'astro:config:setup': async ({ config, updateConfig }) => {
        const folder = join(fileURLToPath(config.cacheDir), 'fonts');
        await writeFonts(fileURLToPath(config.root), folder);
        updateConfig({ vite: { resolve: { alias: { '@fonts': folder } }, plugins: [neverSwapTextFont] } });
      },
    },
  };
}
