import type { Element, Nodes } from 'hast';
import { fromParse5 } from 'hast-util-from-parse5';
import { parse } from 'parse5';
import { SEARCH_ANCHOR, type SearchPage, type Section } from './types.ts';

const UNREAD_TAGS = ['astro-island', 'template', 'script', 'style', 'svg', 'button', 'noscript'];
const UNREAD_CLASSES = ['oz-widget', 'oz-title', 'sr-only', 'sl-anchor-link', 'oz-frame-label'];
const INLINE_TAGS = ['a', 'b', 'code', 'em', 'i', 'small', 'span', 'strong', 'sub', 'sup', 'data', 'kbd'];

const hasClass = ({ properties: { className } }: Element, name: string): boolean =>
  Array.isArray(className) && className.includes(name);

function find(node: Nodes, isWanted: (element: Element) => boolean): Element | undefined {
  if (node.type === 'element' && isWanted(node)) return node;
  for (const child of 'children' in node ? node.children : []) {
    const found = find(child, isWanted);
    if (found) return found;
  }
  return undefined;
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function textOf(node: Nodes | undefined): string {
  if (node?.type === 'text') return node.value;
  return node?.type === 'element' && node.tagName !== 'template' ? node.children.map(textOf).join('') : '';
}

function isUnread(element: Element): boolean {
  const { tagName, properties } = element;
  return (
    UNREAD_TAGS.includes(tagName) ||
    'dataSearchIgnore' in properties ||
    UNREAD_CLASSES.some((name) => hasClass(element, name))
  );
}

const isEntry = (element: Element): boolean => hasClass(element, 'oz-entry') || hasClass(element, 'oz-new-term');

function sectionsOf(main: Element): Section[] {
  let current: Section = { anchor: '', heading: '', text: '', code: '' };
  const sections = [current];
  const begin = (section: Omit<Section, 'text' | 'code'>): void => {
    current = { ...section, text: '', code: '' };
    sections.push(current);
  };
  let name: Element | undefined;
  const read = (node: Nodes): void => {
    if (node.type === 'text') current.text += node.value;
    if (node.type !== 'element') return;
    // An excerpt must not quote a myth as a fact.
    current.text += node.properties.dataSearchPrefix ?? '';
    if (node === name || isUnread(node)) return;
    if (node.tagName === 'pre') {
      // Its lines are elements with no break between them.
      const lines = find(node, ({ tagName }) => tagName === 'code')?.children ?? [];
      current.code += ` ${lines.map(textOf).join(' ')}`;
      return;
    }
    const anchor = String(node.properties.id ?? '');
    const outer = current;
    if (anchor && /^h[23]$/.test(node.tagName)) {
      begin({ anchor, heading: tidy(textOf(node)) });
      return;
    }
    if (anchor.startsWith(SEARCH_ANCHOR)) begin({ anchor, heading: current.heading, isContinued: true });
    if (anchor && isEntry(node)) {
      name = find(node, (each) => ['b', 'code'].includes(each.tagName) || hasClass(each, 'oz-term'));
      begin({ anchor, heading: tidy(textOf(name)), isEntry: true });
    }
    const gap = INLINE_TAGS.includes(node.tagName) ? '' : ' ';
    current.text += gap;
    node.children.forEach(read);
    current.text += node.tagName === 'dt' ? ' — ' : gap;
    if (node.tagName === 'details' || isEntry(node)) current = outer;
  };
  read(main);
  return sections
    .map((section) => ({ ...section, text: tidy(section.text).replace(/^— /, ''), code: tidy(section.code) }))
    .filter(({ heading, text, code, isContinued }) => text || code || (heading && !isContinued));
}

/** The prose of a rendered page, without its widgets and whatever is marked `data-search-ignore`. */
export function readPage(slug: string, html: string): SearchPage {
  const main = find(fromParse5(parse(html)), ({ tagName }) => tagName === 'main');
  if (!main) throw new Error(`The page "${slug}" has no <main> to search.`);
  const number = find(main, (element) => hasClass(element, 'oz-chapter-log'));
  return {
    slug,
    title: tidy(textOf(find(main, ({ tagName }) => tagName === 'h1'))),
    description: tidy(textOf(find(main, (element) => hasClass(element, 'oz-lead')))),
    chapter: number ? Number(textOf(number)) : null,
    sections: sectionsOf(main),
  };
}
