import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Root } from 'hast';
import { CONTINUE, SKIP, visit } from 'unist-util-visit';

/** The most JavaScript that a chapter may load with every widget live, in bytes after gzip. */
export const SCRIPT_BUDGET_BYTES = 100_000;
export const INLINE = '(inline)';

const STATIC_IMPORT = /\b(?:from|import)\s*["']\.\/([^"']+\.js)["']/g;
/** Messages, views and the engine's parts are what a widget loads by import() before anyone uses it. */
const MESSAGES_IMPORT = /\bimport\(["']\.\/((?:[^"']+-)?(ko|ru)\.[^"'.]+\.js)["']\)/g;
const VIEW_IMPORT = /\bimport\(["']\.\/(([^"']+)\.view\.[^"'.]+\.js)["']\)/g;
const PART_IMPORT = /\bimport\(["']\.\/(([^"']+)\.part\.[^"'.]+\.js)["']\)/g;

export const gzipBytes = (code: string | Buffer): number => gzipSync(code, { level: 9 }).length;

export const assetReader =
  (directory: string) =>
  (name: string): string =>
    readFileSync(join(directory, '_astro', name), 'utf8');

/** The files that a page, or a piece of one, fetches until all of its widgets are live. */
export function filesOf(piece: Root, lang: string, read: (name: string) => string): string[] {
  const names = new Set<string>();
  const views = new Set<unknown>();
  const parts = new Set<string>();
  let hasEveryPart = false;
  visit(piece, 'element', ({ tagName, properties }) => {
    // A widget in a closed fold is never in view, so it fetches nothing.
    if (tagName === 'details' && !properties.open) return SKIP;
    const addresses = [tagName === 'script' && properties.src, properties['component-url'], properties['renderer-url']];
    for (const address of addresses) if (address) names.add(posix.basename(String(address)));
    views.add(properties.dataView);
    for (const part of String(properties.dataParts ?? '').split(' ')) parts.add(part);
    hasEveryPart ||= tagName === 'astro-island' && properties.dataParts === undefined;
    return CONTINUE;
  });
  for (const name of names) {
    const code = read(name);
    for (const [, file = ''] of code.matchAll(STATIC_IMPORT)) names.add(file);
    for (const [, file = '', language] of code.matchAll(MESSAGES_IMPORT)) if (language === lang) names.add(file);
    for (const [, file = '', held = ''] of code.matchAll(VIEW_IMPORT))
      if (held.split('.').some((view) => views.has(view))) names.add(file);
    for (const [, file = '', part = ''] of code.matchAll(PART_IMPORT))
      if (hasEveryPart || parts.has(part)) names.add(file);
  }
  return [...names];
}

/** Each script that a page has or fetches, with its size as a host would send it. */
export function scriptsOf(directory: string, page: Root, lang: string): Map<string, number> {
  const inline: string[] = [];
  visit(page, 'element', ({ tagName, children: [text] }) => {
    if (tagName === 'script' && text?.type === 'text') inline.push(text.value);
  });
  const read = assetReader(directory);
  const files = filesOf(page, lang, read).map((name) => [name, gzipBytes(read(name))] as const);
  return new Map([[INLINE, gzipBytes(inline.join('\n'))], ...files]);
}

export const totalOf = (sizes: ReadonlyMap<string, number>): number => [...sizes.values()].reduce((a, b) => a + b, 0);
