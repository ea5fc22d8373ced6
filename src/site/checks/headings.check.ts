import type { Heading } from 'mdast';
import { visit } from 'unist-util-visit';
import { explicitId } from '../build/remark-heading-ids.ts';
import type { Finding, Sources } from './check.ts';
import { firstDifference, type Item } from './same-sequence.ts';
import { pagePairs, type SourcePage } from './source-page.ts';

function headingsOf(page: SourcePage): Heading[] {
  const headings: Heading[] = [];
  visit(page.tree, 'heading', (heading) => void headings.push(heading));
  return headings;
}

function checkAnchors(page: SourcePage): Finding[] {
  const seen = new Set<string>();
  return headingsOf(page).flatMap((heading) => {
    const id = explicitId(heading);
    const place = { file: page.file, line: heading.position?.start.line };
    if (!id) return [{ ...place, message: 'End the heading with its anchor, in lower-case Latin: [#like-this].' }];
    if (seen.has(id)) return [{ ...place, message: `An earlier heading already has the anchor #${id}.` }];
    seen.add(id);
    return [];
  });
}

function outlineOf(page: SourcePage): Item[] {
  return headingsOf(page).map((heading) => ({
    text: `"${'#'.repeat(heading.depth)} … [#${explicitId(heading) ?? '?'}]"`,
    line: heading.position?.start.line,
  }));
}

/** Every heading has an anchor, the same in both languages, which is how the language switch keeps the section. */
export function checkSources({ pages }: Sources): Finding[] {
  return [
    ...pages.flatMap(checkAnchors),
    ...pagePairs(pages).flatMap(([ko, ru]) => firstDifference(ko, outlineOf(ko), ru, outlineOf(ru))),
  ];
}
