import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { LANGUAGES } from '../../i18n/language.ts';
import { filesUnder } from '../source/files.ts';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const NOINDEX = /<meta name="robots" content="[^"]*noindex/;
const LANGUAGE_FOLDER = new RegExp(`^(${LANGUAGES.join('|')})/`);

/** `root` ends in a slash, and each path is a page's folder below it. */
export function sitemapXml(root: string, paths: readonly string[]): string {
  const address = (path: string): string => (root + encodeURI(path)).replaceAll('&', '&amp;');
  const entries = paths.map((path) => {
    const alternates = LANGUAGES.map((lang) => {
      const href = address(`${lang}/${path.replace(LANGUAGE_FOLDER, '')}`);
      return `<xhtml:link rel="alternate" hreflang="${lang}" href="${href}"/>`;
    });
    return `<url><loc>${address(path)}</loc>${alternates.join('')}</url>`;
  });
  const opening = `<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">`;
  return [DECLARATION, opening, ...entries, '</urlset>\n'].join('\n');
}

/**
 * Lists the pages that don't ask to be left out. Starlight's sitemap would list the workshop's screens too, and
 * none is written without the site's address; this one then has paths, as the pages' hreflang links do.
 */
export function sitemap(): AstroIntegration {
  let root: string;
  return {
    // Starlight adds its own unless it finds this name.
    name: '@astrojs/sitemap',
    hooks: {
      'astro:config:done': ({ config }) => {
        root = (config.site ? new URL(config.base, config.site).href : config.base).replace(/\/?$/, '/');
      },
      'astro:build:generated': ({ dir, logger }) => {
        const folder = fileURLToPath(dir);
        const paths = filesUnder(folder)
          .filter((file) => file.endsWith('index.html') && !NOINDEX.test(readFileSync(join(folder, file), 'utf8')))
          .map((file) => file.slice(0, -'index.html'.length));
        writeFileSync(join(folder, 'sitemap.xml'), sitemapXml(root, paths));
        if (root.startsWith('/'))
          return logger.info('Search engines need full addresses: set OFFSET_ZERO_SITE to publish.');
        // The name that Starlight's pages link to.
        const index = `<sitemapindex ${NAMESPACE}><sitemap><loc>${root}sitemap.xml</loc></sitemap></sitemapindex>`;
        writeFileSync(join(folder, 'sitemap-index.xml'), `${DECLARATION}\n${index}\n`);
      },
    },
  };
}
