import type { Catalogue, Language } from '../../i18n/language.ts';

export type Cell = string | number | null;

/** Excel splits a file by its own locale's list separator, and reads numbers by that locale too. */
const DIALECTS: Catalogue<{ separator: string; point: string }> = {
  ko: { separator: ',', point: '.' },
  ru: { separator: ';', point: ',' },
};

/** Without it Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** At the start, and also after a separator, where a spreadsheet of the other dialect would begin a cell. */
const FORMULA = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cellText(cell: Cell, language: Language): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(cell).replace('.', DIALECTS[language].point);
  return `"${cell.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

export function csvText(rows: readonly (readonly Cell[])[], language: Language): string {
  const lines = rows.map((row) => row.map((cell) => cellText(cell, language)).join(DIALECTS[language].separator));
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}
