import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

export const SAMPLES_FOLDER = 'content/samples';

/** Fills each `<Sample file>` with that file as a fenced block, so that it is rendered like any other code. */
export function remarkSamples(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'mdxJsxFlowElement', (node) => {
      if (node.name !== 'Sample') return;
      const file = node.attributes.find((attribute) => 'name' in attribute && attribute.name === 'file')?.value;
      // The embed reports an unknown file, with its place in the page.
      if (typeof file !== 'string' || !readdirSync(SAMPLES_FOLDER).includes(file)) return;
      const value = readFileSync(join(SAMPLES_FOLDER, file), 'utf8').trimEnd();
      node.children = [{ type: 'code', lang: extname(file).slice(1), meta: `title="${file}"`, value }];
    });
  };
}
