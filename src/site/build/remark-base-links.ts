import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** Lets authors write `/ko/log/` wherever the site is hosted. */
export function remarkBaseLinks({ base }: { base: string }): (tree: Root) => void {
  const prefix = base.replace(/\/$/, '');
  return (tree) => {
    visit(tree, (node) => {
      if ('url' in node && /^\/(?!\/)/.test(node.url)) node.url = prefix + node.url;
    });
  };
}
