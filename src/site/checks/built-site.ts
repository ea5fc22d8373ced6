import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Element, Root } from 'hast';
import { fromParse5 } from 'hast-util-from-parse5';
import { parse } from 'parse5';
import { filesUnder } from '../source/files.ts';
import type { SourcePage } from '../source/source-page.ts';

export interface BuiltSite {
  directory: string;
  /** The path that it is hosted at, with a slash at both ends. */
  base: string;
  files: ReadonlySet<string>;
  /** By path: `ko/log/index.html`. */
  documents: ReadonlyMap<string, Root>;
}

// Without source positions, which no check reads and which would triple the time.
const parseHtml = (html: string): Root => fromParse5(parse(html, { scriptingEnabled: false })) as Root;

export function readBuiltSite(directory: string, base: string): BuiltSite {
  const files = filesUnder(directory);
  const documents = files
    .filter((path) => path.endsWith('.html'))
    .map((path) => [path, parseHtml(readFileSync(join(directory, path), 'utf8'))] as const);
  return { directory, base: base.replace(/\/?$/, '/'), files: new Set(files), documents: new Map(documents) };
}

/** In document order. `visit` is much slower, which tells on several hundred pages. */
export function elementsOf(parent: Root | Element, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsOf(child, found);
  }
  return found;
}

/** The page that a built document was made from. */
export function sourceOf(path: string, pages: readonly SourcePage[]): SourcePage | undefined {
  return pages.find(({ lang, slug }) => path === [lang, slug, 'index.html'].filter(Boolean).join('/'));
}
