import type { Root } from 'hast';
import { visit } from 'unist-util-visit';

/** A wide table scrolls inside itself on a phone, and a keyboard can scroll only what it can focus. */
export function rehypeFocusableTables(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'element', (element) => {
      if (element.tagName === 'table') element.properties.tabIndex = 0;
    });
  };
}
