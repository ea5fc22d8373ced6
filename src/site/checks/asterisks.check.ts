import { SKIP, visit } from 'unist-util-visit';
import { type BuiltSite, sourceOf } from './built-site.ts';
import type { Finding, Sources } from './check.ts';
import { lineOf } from './source-page.ts';

const NOT_PROSE = new Set(['head', 'code', 'pre', 'kbd', 'samp', 'textarea', 'script', 'style']);

function excerpt(text: string): string | undefined {
  return /.{0,20}\*\*.{0,20}/.exec(text)?.[0].trim();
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

/** Bold marks that reached a page some other way: a title, an attribute, a message or a quiz. */
export function checkSite(site: BuiltSite, { pages }: Sources): Finding[] {
  const findings: Finding[] = [];
  for (const [path, document] of site.documents) {
    const page = sourceOf(path, pages);
    visit(document, (node) => {
      if (node.type === 'element' && NOT_PROSE.has(node.tagName)) return SKIP;
      const stray = node.type === 'text' && excerpt(node.value);
      if (stray)
        findings.push({ file: page?.file ?? path, line: page && lineOf(page, stray), message: complaint(stray) });
      return undefined;
    });
  }
  return findings;
}
