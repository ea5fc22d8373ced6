import type { Element, Root } from 'hast';
import { visit } from 'unist-util-visit';

/** Three columns on a phone have room for about this many letters in two lines. */
const LONGEST_SHORT_CELL = 24;

export function textOf(element: Element): string {
  let text = '';
  visit(element, 'text', ({ value }) => {
    text += value;
  });
  return text;
}

function rowsOf(table: Element): Element[][] {
  const rows: Element[][] = [];
  visit(table, 'element', ({ tagName, children }) => {
    if (tagName === 'tr') rows.push(children.filter((child) => child.type === 'element'));
  });
  return rows;
}

/** On a phone each row of such a table becomes a block, so each cell must carry its column's heading. */
function stackIfWordy(table: Element): void {
  const [headings = [], ...rows] = rowsOf(table);
  if (headings.length < 3 || !rows.flat().some((cell) => textOf(cell).length > LONGEST_SHORT_CELL)) return;
  table.properties.dataStacks = '';
  for (const [column, heading] of headings.entries()) {
    for (const cells of rows) {
      const cell = cells[column];
      if (cell && column > 0) cell.properties.dataHeading = textOf(heading);
    }
  }
}

/** Fits Markdown tables to a phone: one of sentences stacks, and one of figures scrolls inside itself. */
export function rehypeTables(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'element', (element) => {
      if (element.tagName !== 'table') return;
      // A keyboard can scroll only what it can focus.
      element.properties.tabIndex = 0;
      stackIfWordy(element);
    });
  };
}
