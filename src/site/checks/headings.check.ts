import type { Heading } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Finding } from '../source/finding.ts';
import { explicitId } from '../source/remark-heading-ids.ts';
import { pagePairs, type SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';
import { firstDifference, type Item } from './same-sequence.ts';

function headingsOf(page: SourcePage): Heading[] {
  const headings: Heading[] = [];
  visit(page.tree, 'heading', (heading) => void headings.push(heading));
  return headings;
}

function checkAnchors(page: SourcePage): Finding[] {
  const message = 'End the heading with its anchor, in lower-case Latin: [#like-this].';
  return headingsOf(page)
    .filter((heading) => !explicitId(heading))
    .map(({ position }) => ({ file: page.file, line: position?.start.line, message }));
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
