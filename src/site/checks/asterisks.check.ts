import type { Element, Root } from 'hast';
import { visit } from 'unist-util-visit';
import type { Finding } from '../source/finding.ts';
import { lineOf } from '../source/source-page.ts';
import { type BuiltSite, sourceOf } from './built-site.ts';
import type { Sources } from './check.ts';

const NOT_PROSE = new Set(['head', 'code', 'pre', 'kbd', 'samp', 'textarea', 'script', 'style']);

function excerpt(text: string): string | undefined {
  return text.includes('**') ? /.{0,20}\*\*.{0,20}/.exec(text)?.[0].trim() : undefined;
}

function complaint(text: string): string {
  return `Stray ** in "${text}". It would be printed, not made bold.`;
}

/** Bold marks that Markdown did not pair. */
export function checkSources({ pages }: Sources): Finding[] {
  const findings: Finding[] = [];
  for (const { file, tree } of pages) {
    visit(tree, 'text', ({ value, position }) => {
      value.split('\n').forEach((text, index) => {
        const stray = excerpt(text);
        if (stray) findings.push({ file, line: position && position.start.line + index, message: complaint(stray) });
      });
    });
  }
  return findings;
}

function straysIn({ children }: Root | Element): string[] {
  return children.flatMap((node) => {
    if (node.type === 'text') return excerpt(node.value) ?? [];
    return node.type === 'element' && !NOT_PROSE.has(node.tagName) ? straysIn(node) : [];
  });
}

/** Bold marks that reached a page some other way: a title, an attribute, a message or a quiz. */
export function checkSite(site: BuiltSite, { pages }: Sources): Finding[] {
  return [...site.documents].flatMap(([path, document]) => {
    const page = sourceOf(path, pages);
    return straysIn(document).map((stray) => ({
      file: page?.file ?? path,
      line: page && lineOf(page, stray),
      message: complaint(stray),
    }));
  });
}
