import { type Container, parse, type Root } from 'postcss';

const WORD = /[\w-]+/g;
/** Without the look behind, a match would be tried from every letter of every word. */
const SCRIPT = /(?<![\w.-])[\w.-]+\.js(?=["'])/g;
/** `lag.rewind.view.HASH.js` holds two views. */
const VIEWS_HELD = /^(.+)\.view\./;
/** In a first frame, or in an island's props. */
const NAMED_VIEW = /(?<=data-view="|"view":\[0,")[\w-]+/g;
/** Anything may fall back on it. */
const DEFAULT_VIEW = 'stage';
/** The stage of such a widget is the view `voters`, which a check may first draw with its answer. */
const HAS_QUORUM = /data-parts="[^"]*quorum/;

/** The page, and every script that it could ever load, on a tap too. Views that it doesn't name can't be drawn. */
export function reachableText(html: string, scripts: ReadonlyMap<string, string>): string {
  const named = new Set(html.match(NAMED_VIEW));
  const isDrawn = (view: string): boolean =>
    view === DEFAULT_VIEW || (view === 'voters' && HAS_QUORUM.test(html)) || named.has(view);
  const texts = new Set([html]);
  for (const text of texts) {
    for (const name of text.match(SCRIPT) ?? []) {
      if (VIEWS_HELD.exec(name)?.[1]?.split('.').some(isDrawn) ?? true) texts.add(scripts.get(name) ?? '');
    }
  }
  return [...texts].join('\n');
}

/** Whether the text has this class or custom property, whole or as in `oz-lane-${kind}`. */
function namesOf(text: string): (name: string) => boolean {
  const words = new Set(text.match(WORD));
  const stems = [...words].filter((word) => /^(--)?\w+-[\w-]*-$/.test(word));
  return (name) => words.has(name) || stems.some((stem) => name.startsWith(stem));
}

/** What stands in brackets, as in :not() and :is(), need not be there, unless it is Astro's mark of a component. */
function classesNeededBy(selector: string): string[] {
  const bare = selector.replace(/(?<!\():where\((\.astro-\w+)\)/g, '$1').replace(/[([].*[)\]]/s, '');
  return bare.match(/(?<=\.)[a-z][\w-]*/gi) ?? [];
}

/** Starlight sets a whole palette, and one property may be all that reads another. */
function dropUnreadProperties(sheet: Root, isNamed: (name: string) => boolean): void {
  const readByRules = namesOf(sheet.toString().replace(/(?<=[{;]\s*)--[\w-]+:/g, ''));
  let hasDropped = false;
  sheet.walkDecls(/^--/, (property) => {
    if (readByRules(property.prop) || isNamed(property.prop)) return;
    property.remove();
    hasDropped = true;
  });
  if (hasDropped) dropUnreadProperties(sheet, isNamed);
}

function dropEmptyBlocks(container: Container): void {
  container.each((node) => {
    if (!('nodes' in node) || !node.nodes) return;
    dropEmptyBlocks(node);
    // Even an empty layer settles the order of layers.
    if (node.nodes.length === 0 && !(node.type === 'atrule' && node.name === 'layer')) node.remove();
  });
}

/**
 * Astro gives a chapter the styles of every view and page of the course. This drops the selectors that need a class
 * which a page's `reachableText` doesn't name.
 */
export function withoutUnusedRules(css: string, text: string): string {
  const isNamed = namesOf(text);
  const sheet = parse(css);
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter((selector) => classesNeededBy(selector).every(isNamed));
    if (selectors.length === 0) rule.remove();
    else rule.selectors = selectors;
  });
  dropUnreadProperties(sheet, isNamed);
  dropEmptyBlocks(sheet);
  return sheet.toString();
}
