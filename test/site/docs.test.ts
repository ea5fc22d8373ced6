import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import type { Root } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';

const PAGES = readdirSync('docs').filter((name) => name.endsWith('.md'));
const FILES = ['README.md', 'CHANGELOG.md', ...PAGES.map((name) => join('docs', name))];

interface Page {
  /** As GitHub makes them. */
  anchors: string[];
  relativeLinks: string[];
}

function readPage(file: string): Page {
  const tree: Root = unified().use(remarkParse).use(remarkGfm).parse(readFileSync(file, 'utf8'));
  const slugger = new Slugger();
  const page: Page = { anchors: [], relativeLinks: [] };
  visit(tree, (node) => {
    if (node.type === 'heading') page.anchors.push(slugger.slug(textOf(node)));
    if ('url' in node && !URL.canParse(node.url)) page.relativeLinks.push(node.url);
  });
  return page;
}

const pages = new Map(FILES.map((file) => [file, readPage(file)]));

function resolves(file: string, link: string): boolean {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? join(dirname(file), path) : file;
  if (!existsSync(target)) return false;
  return anchor === undefined || (pages.get(target) ?? readPage(target)).anchors.includes(anchor);
}

test('every relative link and anchor in the manual resolves', () => {
  const links = [...pages].flatMap(([file, { relativeLinks }]) => relativeLinks.map((link) => ({ file, link })));
  expect(links.length).toBeGreaterThan(FILES.length);
  expect(links.filter(({ file, link }) => !resolves(file, link))).toEqual([]);
});
