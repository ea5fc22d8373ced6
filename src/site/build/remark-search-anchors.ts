import type { Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import { FOLDS, isTag } from '../lessons.ts';
import { SEARCH_ANCHOR } from '../search/types.ts';

/** Puts an anchor inside each fold and after each scene, so that a search result uncovers the text that it quotes. */
export function remarkSearchAnchors(): (tree: Root) => void {
  return (tree) => {
    let count = 0;
    const anchor = (): MdxJsxFlowElement => ({
      type: 'mdxJsxFlowElement',
      name: 'Anchor',
      attributes: [{ type: 'mdxJsxAttribute', name: 'id', value: SEARCH_ANCHOR + ++count }],
      children: [],
    });
    visit(tree, 'mdxJsxFlowElement', (node, index = 0, parent) => {
      if (isTag(node, ...FOLDS)) node.children.unshift(anchor());
      if (isTag(node, 'Scene')) parent?.children.splice(index + 1, 0, anchor());
    });
  };
}
