import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from 'hast';
import { visit } from 'unist-util-visit';
import type { Finding } from '../source/finding.ts';
import { lineOf, type SourcePage } from '../source/source-page.ts';
import { type BuiltSite, elementsOf, sourceOf } from './built-site.ts';
import type { Sources } from './check.ts';

// Stands for the site's own origin while links are resolved. Nothing is ever fetched.
const ORIGIN = 'http://site.invalid';

function hasPage({ root, pages }: Sources, lang: string, slug: string | undefined): boolean {
  const isWritten = pages.some((page) => page.lang === lang && page.slug === slug);
  return isWritten || existsSync(join(root, 'src/pages/[lang]', `${slug}.astro`));
}

function checkPageLinks(page: SourcePage, sources: Sources): Finding[] {
  const findings: Finding[] = [];
  visit(page.tree, (node) => {
    if (node.type !== 'link' && node.type !== 'definition') return;
    const [, lang, slug] = /^\/(ko|ru)\/([^?#.]*?)\/?(?:[?#]|$)/.exec(node.url) ?? [];
    if (!lang) return;
    const place = { file: page.file, line: node.position?.start.line };
    if (lang !== page.lang) {
      findings.push({ ...place, message: `The link ${node.url} leads into the other language.` });
    } else if (!hasPage(sources, lang, slug)) {
      findings.push({ ...place, message: `The link ${node.url} leads to no page.` });
    }
  });
  return findings;
}

/** Links between pages. Anchors wait for the built site, since embeds make some of them. */
export function checkSources(sources: Sources): Finding[] {
  return sources.pages.flatMap((page) => checkPageLinks(page, sources));
}

function propertyValues(document: Root, names: readonly string[]): Set<string> {
  const values = new Set<string>();
  for (const { properties } of elementsOf(document)) {
    for (const name of names) if (typeof properties[name] === 'string') values.add(properties[name]);
  }
  return values;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function whyDead(
  link: string,
  from: string,
  site: BuiltSite,
  ids: ReadonlyMap<string, Set<string>>,
): string | undefined {
  const here = ORIGIN + site.base + from;
  if (!URL.canParse(link, here)) return 'is not a valid address';
  const url = new URL(link, here);
  if (url.origin !== ORIGIN) return undefined;
  if (!url.pathname.startsWith(site.base)) return `is outside the site, which is hosted at ${site.base}`;
  const path = decoded(url.pathname.slice(site.base.length));
  const target = [path, `${path}index.html`, `${path}/index.html`].find((file) => site.files.has(file));
  if (!target) return 'leads to no page or file';
  const anchor = decoded(url.hash.slice(1));
  return anchor && ids.get(target)?.has(anchor) === false ? 'leads to no anchor' : undefined;
}

/** Every internal link, anchor, script, style and image, whoever wrote it. */
export function checkSite(site: BuiltSite, { pages }: Sources): Finding[] {
  const ids = new Map([...site.documents].map(([path, document]) => [path, propertyValues(document, ['id'])]));
  return [...site.documents].flatMap(([path, document]) =>
    [...propertyValues(document, ['href', 'src', 'component-url', 'renderer-url'])].flatMap((link) => {
      const reason = whyDead(link, path, site, ids);
      if (!reason) return [];
      const page = sourceOf(path, pages);
      const written = decoded(link.startsWith(site.base) ? link.slice(site.base.length - 1) : link);
      const line = page && (lineOf(page, `(${written})`) ?? lineOf(page, written));
      return [{ file: page?.file ?? path, line, message: `The link ${written} ${reason}.` }];
    }),
  );
}
