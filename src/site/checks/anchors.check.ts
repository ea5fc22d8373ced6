import { readFileSync } from 'node:fs';
import { visit } from 'unist-util-visit';
import { anchorOf } from '../anchors.ts';
import type { Finding } from '../source/finding.ts';
import type { SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';

/** By a page's slug. People have linked to these, so a release adds to the list and never takes from it. */
const RELEASED: Record<string, string[]> = JSON.parse(
  readFileSync(new URL('./released-anchors.json', import.meta.url), 'utf8'),
);

export function checkAnchors(page: SourcePage, released: readonly string[]): Finding[] {
  const findings: Finding[] = [];
  const seen = new Set<string>();
  visit(page.tree, (node) => {
    const anchor = anchorOf(node);
    if (!anchor) return;
    const message = `The page already has the anchor #${anchor}.`;
    if (seen.has(anchor)) findings.push({ file: page.file, line: node.position?.start.line, message });
    seen.add(anchor);
  });
  const gone = released.filter((anchor) => !seen.has(anchor));
  return findings.concat(
    gone.map((anchor) => ({
      file: page.file,
      message: `The released anchor #${anchor} is gone. Give it to a heading, or put <Anchor id="${anchor}" /> before its content.`,
    })),
  );
}

/** No anchor stands twice, and every released one still lands. */
export function checkSources({ pages }: Sources): Finding[] {
  return pages.flatMap((page) => checkAnchors(page, RELEASED[page.slug] ?? []));
}
