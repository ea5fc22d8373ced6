import { visit } from 'unist-util-visit';
import { isTag } from '../lessons.ts';
import { chapterNumber } from '../outline.ts';
import type { Finding } from '../source/finding.ts';
import type { SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';

function checkLessons({ file, frontmatter, tree }: SourcePage): Finding[] {
  const isChapter = chapterNumber(frontmatter) !== undefined;
  const findings: Finding[] = [];
  visit(tree, (node, index, parent) => {
    const report = (message: string): void => void findings.push({ file, line: node.position?.start.line, message });
    if (isChapter && node.type === 'heading' && node.depth === 2 && parent !== tree) {
      report('A "##" heading begins a lesson, so it cannot stand inside a tag or a list. Use "###".');
    }
    if (!isTag(node, 'Optional')) return;
    const above = parent?.children.slice(0, index).findLast((each) => !isTag(each, 'Anchor'));
    if (!isChapter || above?.type !== 'heading' || above.depth !== 2) {
      report('<Optional /> goes on a line of its own, right under the "##" heading of a lesson.');
    }
  });
  return findings;
}

export function checkSources({ pages }: Sources): Finding[] {
  return pages.flatMap(checkLessons);
}
