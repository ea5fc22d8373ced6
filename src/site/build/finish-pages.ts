import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { fromHtml } from 'hast-util-from-html';
import { isLanguage } from '../../i18n/language.ts';
import { assetReader, filesOf } from '../checks/page-scripts.ts';
import { filesUnder } from '../source/files.ts';
import { EARLY_FONTS, ownSyllables, PAGE_FONT } from './fonts.ts';
import { reachableText, withoutUnusedRules } from './unused-styles.ts';

const SCRIPT = /<script type="module" src="([^"]+)"><\/script>/g;
/** Starlight's sheet for print says so in its own rules too. */
const LINKED = /<link rel="stylesheet" href="([^"]+)"(?: media="print")?>/g;
const LINKED_OR_INLINE = new RegExp(`${LINKED.source}|<style>(.*?)</style>`, 'gs');
const STARLIGHT_SIDEBAR = /<script type="module">[^<]*"starlight__sidebar"[^<]*<\/script>/;
/** The hundreds of pages further down are not worth a font each. */
const KOREAN_PAGE = /^ko\/([^/]+\/)?index\.html$/;
const LESSON_START = '<section class="oz-lesson" data-lesson="';
const ISLAND = /<astro-island[\s\S]*?<\/astro-island>/;

interface Assets {
  /** The address of their folder. */
  url: string;
  names: string[];
  scripts: ReadonlyMap<string, string>;
  read(name: string): string;
  /** Stores a file under a name that has its hash, and gives its address. */
  publish(stem: string, ending: string, content: string | Buffer): string;
  ownFont(text: string): Promise<string>;
}

const inHead = (html: string, tags: readonly string[]): string =>
  html.replace('</head>', () => `${tags.join('')}</head>`);

/** Starlight writes the dark theme into every page. Without it, a reader with no JavaScript gets the system's. */
function withoutTheme(html: string): string {
  return html.replace(/(<html[^>]*) data-theme="dark"/, '$1');
}

/** Code blocks leave an empty one, and Starlight one for a sidebar that we have replaced. */
function withoutIdleScripts(html: string, { read }: Assets): string {
  return html
    .replace(STARLIGHT_SIDEBAR, '')
    .replace(SCRIPT, (tag, url: string) => (read(posix.basename(url)).trim() ? tag : ''));
}

/** Props are JSON, and writing each of its quotes as an entity makes up a sixth of a chapter. */
function withPlainQuotes(html: string): string {
  return html.replace(
    /(<astro-island [^>]*?props=)"([^"]*)"/g,
    (_, start: string, props: string) => `${start}'${props.replaceAll("'", '&#39;').replaceAll('&quot;', '"')}'`,
  );
}

/**
 * A chapter has some twenty sheets, linked and inline, and one of them stands in the body. As one file, in the same order,
 * they take one round trip and compress better.
 */
function withOneStylesheet(html: string, { scripts, read, publish }: Assets): string {
  const sheets: string[] = [];
  const take = (_tag: string, href?: string, inline = ''): string => {
    sheets.push(href ? read(posix.basename(href)) : inline);
    return '';
  };
  const bodyStart = html.indexOf('</head>');
  const bare =
    html.slice(0, bodyStart).replace(LINKED_OR_INLINE, take) +
    html.slice(bodyStart).replace(LINKED, (tag, href: string) => take(tag, href));
  const css = withoutUnusedRules(sheets.join('\n'), reachableText(bare, scripts));
  return inHead(bare, [`<link rel="stylesheet" href="${publish('chapter', 'css', css)}">`]);
}

/** In the page, since both languages share its stylesheet, and after that, since the last face is tried first. */
async function pageFont(html: string, path: string, { scripts, ownFont }: Assets): Promise<string[]> {
  return KOREAN_PAGE.test(path) ? [`<style>${await ownFont(reachableText(html, scripts))}</style>`] : [];
}

/** Otherwise they are found only once the text is laid out, and the first screen is drawn twice. */
function earlyFonts(lang: string, { url, names }: Assets): string[] {
  return names
    .filter((name) => EARLY_FONTS[isLanguage(lang) ? lang : 'ru'].test(name))
    .map((name) => `<link rel="preload" as="font" href="${url}${name}" crossorigin>`);
}

/** For scripts/lessons.ts, which knows which lesson is on screen. */
function scriptLists(html: string, lang: string, { url, read }: Assets): string[] {
  const [, ...lessons] = html.split(LESSON_START);
  return lessons.map((lesson) => {
    const widget = fromHtml(ISLAND.exec(lesson)?.[0] ?? '', { fragment: true });
    const links = filesOf(widget, lang, read).map((name) => `<link rel="modulepreload" href="${url}${name}">`);
    return `<template data-scripts-of="${lesson.slice(0, lesson.indexOf('"'))}">${links.join('')}</template>`;
  });
}

async function finish(page: string, path: string, assets: Assets): Promise<string> {
  const lang = /<html[^>]* lang="(\w+)"/.exec(page)?.[1] ?? '';
  const plain = withPlainQuotes(withoutIdleScripts(withoutTheme(page), assets));
  const html = plain.includes(LESSON_START) ? withOneStylesheet(plain, assets) : plain;
  return inHead(html, [
    ...(await pageFont(html, path, assets)),
    ...earlyFonts(lang, assets),
    ...scriptLists(html, lang, assets),
  ]);
}

/** The changes to the built pages that neither Astro nor Starlight has a setting for. */
export function finishPages(): AstroIntegration {
  let base: string;
  let root: URL;
  return {
    name: 'offset-zero:finish-pages',
    hooks: {
      'astro:config:done': ({ config }) => {
        ({ base, root } = config);
      },
      'astro:build:done': async ({ dir }) => {
        const directory = fileURLToPath(dir);
        const names = filesUnder(join(directory, '_astro'));
        const read = assetReader(directory);
        const url = posix.join(base, '_astro/');
        const publish: Assets['publish'] = (stem, ending, content) => {
          const name = `${stem}.${createHash('sha256').update(content).digest('hex').slice(0, 8)}.${ending}`;
          writeFileSync(join(directory, '_astro', name), content);
          return url + name;
        };
        const assets: Assets = {
          url,
          names,
          scripts: new Map(names.filter((name) => name.endsWith('.js')).map((name) => [name, read(name)])),
          read,
          publish,
          ownFont: ownSyllables(fileURLToPath(root), (font) => publish(PAGE_FONT, 'woff2', font)),
        };
        for (const path of filesUnder(directory).filter((each) => each.endsWith('.html'))) {
          const file = join(directory, path);
          writeFileSync(file, await finish(readFileSync(file, 'utf8'), path, assets));
        }
      },
    },
  };
}
