import type { Finding } from '../source/finding.ts';
import type { SourcePage } from '../source/source-page.ts';

export interface Item {
  text: string;
  line: number | undefined;
}

/** The first place where two pages differ in a list of things. Later ones usually follow from it. */
export function firstDifference(
  ko: SourcePage,
  koItems: readonly Item[],
  ru: SourcePage,
  ruItems: readonly Item[],
): Finding[] {
  const [page, items, other, otherItems] =
    ruItems.length > koItems.length ? [ru, ruItems, ko, koItems] : [ko, koItems, ru, ruItems];
  const index = items.findIndex((item, at) => item.text !== otherItems[at]?.text);
  const item = items[index];
  if (!item) return [];
  const counterpart = otherItems[index];
  const message = counterpart
    ? `${item.text} stands where ${other.file}:${counterpart.line} has ${counterpart.text}.`
    : `${item.text} is missing from ${other.file}.`;
  return [{ file: page.file, line: item.line, message }];
}
