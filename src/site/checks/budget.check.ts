import type { Root } from 'hast';
import type { Finding } from '../source/finding.ts';
import { type BuiltSite, elementsOf } from './built-site.ts';
import { SCRIPT_BUDGET_BYTES, scriptsOf, totalOf } from './page-scripts.ts';

function isChapter(page: Root): boolean {
  return elementsOf(page).some(({ properties }) => String(properties.className) === 'oz-chapter-log');
}

/** No chapter is over the JavaScript budget. */
export function checkSite({ directory, documents }: BuiltSite): Finding[] {
  return [...documents].flatMap(([file, page]) => {
    if (!isChapter(page)) return [];
    const sizes = scriptsOf(directory, page, file.split('/')[0] ?? '');
    const total = totalOf(sizes);
    if (total <= SCRIPT_BUDGET_BYTES) return [];
    const parts = [...sizes].sort(([, a], [, b]) => b - a).map(([name, bytes]) => `${name} ${bytes}`);
    const message = `Its JavaScript is ${total} bytes after gzip, and the budget is ${SCRIPT_BUDGET_BYTES}: ${parts.join(', ')}. See docs/site.md.`;
    return [{ file, message }];
  });
}
