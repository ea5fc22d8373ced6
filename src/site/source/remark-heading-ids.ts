import type { Heading, Root } from 'mdast';
import { visit } from 'unist-util-visit';

// Square brackets, because MDX reads the usual {#id} as JavaScript.
const EXPLICIT_ID = /\s*\[#([a-z0-9]+(?:-[a-z0-9]+)*)\]\s*$/;

/** The anchor written at the end of a heading: `## Title [#anchor]`. */
export function explicitId(heading: Heading): string | undefined {
  const last = heading.children.at(-1);
  return last?.type === 'text' ? EXPLICIT_ID.exec(last.value)?.[1] : undefined;
}

/** Gives a heading the anchor that its author wrote, so that it is the same in both languages. */
export function remarkHeadingIds(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'heading', (heading) => {
      const id = explicitId(heading);
      const last = heading.children.at(-1);
      if (!id || last?.type !== 'text') return;
      last.value = last.value.replace(EXPLICIT_ID, '');
      heading.data = { ...heading.data, hProperties: { id } };
    });
  };
}
