import { parse } from 'postcss';

const OUR_CLASS = /\boz-[\w-]+/g;
/** Without the look behind, a match would be tried from every letter of every word. */
const SCRIPT = /(?<![\w.-])[\w.-]+\.js(?=["'])/g;
const QUOTED_NAME = /(?<=")[\w-]+(?=")/g;
/** `lag.rewind.view.HASH.js` holds two views. */
const VIEWS_HELD = /^(.+)\.view\./;
/** Anything may fall back on it. */
const DEFAULT_VIEW = 'stage';
/** The stage of such a widget is the view `voters`, which a check may first draw with its answer. */
const HAS_QUORUM = /data-parts="[^"]*quorum/;

const classesIn = (text: string): string[] => text.match(OUR_CLASS) ?? [];

/** The page, and every script that it could ever load, on a tap too. Views that it doesn't name can't be drawn. */
function reachableText(html: string, scripts: ReadonlyMap<string, string>): string {
  const quoted = new Set(html.match(QUOTED_NAME));
  const isDrawn = (view: string): boolean =>
    view === DEFAULT_VIEW || quoted.has(view) || (view === 'voters' && HAS_QUORUM.test(html));
  const texts = new Set([html]);
  for (const text of texts) {
    for (const name of text.match(SCRIPT) ?? []) {
      if (VIEWS_HELD.exec(name)?.[1]?.split('.').some(isDrawn) ?? true) texts.add(scripts.get(name) ?? '');
    }
  }
  return [...texts].join('\n');
}

/**
 * Astro gives a chapter the styles of every view of the course. This drops the rules that need a class which only
 * other pages' scripts write. `scripts` is the code of the whole site, by file name.
 */
export function withoutUnusedRules(css: string, html: string, scripts: ReadonlyMap<string, string>): string {
  const own = new Set(classesIn(reachableText(html, scripts)));
  // As in `oz-lane-${kind}`.
  const stems = [...own].filter((name) => name.endsWith('-'));
  const isOwn = (name: string): boolean => own.has(name) || stems.some((stem) => name.startsWith(stem));
  const foreign = new Set([...scripts.values()].flatMap(classesIn).filter((name) => !isOwn(name)));
  // What stands in brackets, as in :not() and :is(), need not be there.
  const mayMatch = (selector: string): boolean =>
    !selector
      .replace(/[([].*[)\]]/s, '')
      .match(/(?<=\.)oz-[\w-]+/g)
      ?.some((name) => foreign.has(name));
  const sheet = parse(css);
  sheet.walkRules((rule) => {
    if (!rule.selectors.some(mayMatch)) rule.remove();
  });
  sheet.walkAtRules(/^(media|container)$/, (rule) => {
    if (rule.nodes?.length === 0) rule.remove();
  });
  return sheet.toString();
}
