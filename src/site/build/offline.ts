import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { buildSync } from 'esbuild';
import { type Language, otherLanguage } from '../../i18n/language.ts';
import { siteMessages } from '../../i18n/site/index.ts';
import type { Course, OfflineBuild } from '../offline/contract.ts';
import { filesUnder } from '../source/files.ts';
import { KOREAN_FONT, PAGE_FONT } from './fonts.ts';
import { contentSlugs, folderOf } from './search-index.ts';

const WORKER = fileURLToPath(new URL('../offline/sw.ts', import.meta.url));

function writeWorker(directory: string, root: URL): void {
  const files = filesUnder(directory);
  const code = files.filter((path) => /^_astro\/.*\.(js|css)$/.test(path));
  const pagesIn = (lang: Language): string[] =>
    contentSlugs(root, lang)
      .map((slug) => folderOf(lang, slug))
      .filter((folder) => files.includes(`${folder}index.html`));
  const textIn = (lang: Language): string[] => [
    `${lang}/search.json`,
    ...files.filter((path) => path.startsWith(`${lang}/quizzes/`)),
    ...pagesIn(lang),
  ];
  const courseIn = (lang: Language): string[] => {
    // A page whose own font can't be had takes those syllables from the font of all rare ones.
    const fonts = files.filter(
      (path) => path.endsWith('.woff2') && !path.includes(lang === 'ko' ? PAGE_FONT : KOREAN_FONT),
    );
    // Pages come after what they need, so that a download that is cut short leaves no page without its widgets.
    // The other language comes last, for the switch to lead somewhere, and makes do with the system's fonts.
    return [...code, 'favicon.svg', ...textIn(lang), '', ...fonts, ...textIn(otherLanguage(lang))];
  };
  const hash = createHash('sha256');
  for (const path of files) hash.update(path).update(readFileSync(join(directory, path)));
  const id = hash.digest('hex').slice(0, 12);
  const build: OfflineBuild = {
    id,
    topNames: [...new Set(files.map((path) => path.replace(/\/.*/, '')))],
    coursePath: `_astro/course.${id}.json`,
    notices: { ko: siteMessages.ko.offline, ru: siteMessages.ru.offline },
  };
  const course: Course = { ko: courseIn('ko'), ru: courseIn('ru') };
  writeFileSync(join(directory, build.coursePath), JSON.stringify(course));
  const define = { BUILD: JSON.stringify(build) };
  buildSync({ entryPoints: [WORKER], outfile: join(directory, 'sw.js'), bundle: true, minify: true, define });
}

/** Writes the service worker and the list of what it stores. It must come after all that changes the site's files. */
export function offline(): AstroIntegration {
  let root: URL;
  return {
    name: 'offset-zero:offline',
    hooks: {
      'astro:config:done': ({ config }) => {
        ({ root } = config);
      },
      'astro:build:done': ({ dir }) => writeWorker(fileURLToPath(dir), root),
    },
  };
}
