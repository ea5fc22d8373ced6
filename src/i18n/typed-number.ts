import type { Language } from './language.ts';

export type NumberRefusal = 'empty' | 'notANumber' | 'ambiguous' | 'notWhole' | 'tooSmall' | 'tooLarge';

export type TypedNumber = { ok: true; value: number } | { ok: false; reason: NumberRefusal };

export interface NumberLimits {
  integer?: boolean;
  min?: number;
  max?: number;
}

const MAX_LENGTH = 40;

/** The digits with a decimal point and no grouping, or why they can't be read. */
function plainDigits(language: Language, text: string): string | { reason: NumberRefusal } {
  if (/^[1-9]\d{0,2}([ _']\d{3})+([.,]\d+)?$/.test(text)) return text.replace(/[ _']/g, '').replace(',', '.');
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) {
    // To a Russian reader 30,000 is thirty, unless it was copied from an English page.
    const couldBeFraction = language === 'ru' && /^\d+,\d{3}$/.test(text);
    return couldBeFraction ? { reason: 'ambiguous' } : text.replaceAll(',', '');
  }
  if (language === 'ru' && /^[1-9]\d{0,2}\.000$/.test(text)) return { reason: 'ambiguous' };
  return /^(\d+[.,]?|\d*[.,]\d+)$/.test(text) ? text.replace(',', '.') : { reason: 'notANumber' };
}

/** Reads a number as people type it (`0,5`, `30 000`, `３`), or says why not. It never reads only a part. */
export function readNumber(language: Language, typed: string, limits: NumberLimits = {}): TypedNumber {
  // Only full-width forms are folded: NFKC would also turn 2³ into 23.
  const text = typed
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
  if (text === '') return { ok: false, reason: 'empty' };
  if (text.length > MAX_LENGTH) return { ok: false, reason: 'notANumber' };
  const digits = plainDigits(language, text.replace(/^[-−–+] ?/, ''));
  if (typeof digits !== 'string') return { ok: false, reason: digits.reason };
  const value = /^[-−–]/.test(text) ? 0 - Number(digits) : Number(digits);
  if (limits.integer && !Number.isInteger(value)) return { ok: false, reason: 'notWhole' };
  if (value < (limits.min ?? Number.MIN_SAFE_INTEGER)) return { ok: false, reason: 'tooSmall' };
  if (value > (limits.max ?? Number.MAX_SAFE_INTEGER)) return { ok: false, reason: 'tooLarge' };
  return { ok: true, value };
}
