import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { glossaryMessages } from '../../i18n/glossary/index.ts';
import { TERM_IDS, TERMS } from '../../i18n/glossary/terms.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { termPlaces } from '../reference/term-places.ts';
import { readPage } from '../search/read-page.ts';
import type { SearchData } from '../search/types.ts';

/** The address of a page from the site's root: `ko/log/`. */
export const folderOf = (lang: Language, slug: string): string => (slug ? `${lang}/${slug}/` : `${lang}/`);

/** The pages that authors wrote, as against those that code makes. */
export function contentSlugs(root: URL, lang: Language): string[] {
  const files = readdirSync(new URL(`content/${lang}/`, root)).filter((name) => name.endsWith('.mdx'));
  return files.sort().map((name) => name.replace(/(^index)?\.mdx$/, ''));
}

async function searchFile(
  root: URL,
  lang: Language,
  htmlOf: (folder: string) => Promise<string | null>,
): Promise<string> {
  const places = termPlaces(fileURLToPath(root), lang);
  const data: SearchData = {
    format: 1,
    pages: [],
    terms: TERM_IDS.map((id) => ({
      names: [...TERMS[id].names, ...LANGUAGES.flatMap((each) => glossaryMessages[each].terms[id].names)],
      chapter: places[id].chapter,
    })),
  };
  for (const slug of contentSlugs(root, lang)) {
    const html = await htmlOf(folderOf(lang, slug));
    if (html) data.pages.push(readPage(slug, html));
  }
  return JSON.stringify(data);
}

/** Writes `{lang}/search.json` from the rendered pages. The dev server renders them when it is first asked for it. */
export function searchIndex(): AstroIntegration {
  let root: URL;
  return {
    name: 'offset-zero:search-index',
    hooks: {
      'astro:config:done': ({ config }) => {
        ({ root } = config);
      },
      'astro:server:setup': ({ server }) => {
        const htmlOf = async (folder: string): Promise<string | null> => {
          const response = await fetch(new URL(folder, server.resolvedUrls?.local[0]?.replace(/\/?$/, '/')));
          return response.ok ? response.text() : null;
        };
        server.middlewares.use((request, response, next) => {
          const lang = LANGUAGES.find((each) => request.url?.endsWith(`/${each}/search.json`));
          if (!lang) return next();
          searchFile(root, lang, htmlOf).then(
            (json) => response.setHeader('content-type', 'application/json').end(json),
            next,
          );
        });
      },
      'astro:build:done': async ({ dir }) => {
        const htmlOf = async (folder: string): Promise<string | null> => {
          const file = new URL(`${folder}index.html`, dir);
          // A draft is not built.
          return existsSync(file) ? readFileSync(file, 'utf8') : null;
        };
        for (const lang of LANGUAGES)
          writeFileSync(new URL(`${lang}/search.json`, dir), await searchFile(root, lang, htmlOf));
      },
    },
  };
}
