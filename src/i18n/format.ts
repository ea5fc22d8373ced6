import type { Catalogue, Language } from './language.ts';
import { particles } from './particles/index.ts';

const NO_BREAK_SPACE = '\u00a0';

const NUMBERS: Catalogue<Intl.NumberFormat> = {
  ko: new Intl.NumberFormat('ko', { maximumFractionDigits: 3 }),
  ru: new Intl.NumberFormat('ru', { maximumFractionDigits: 3 }),
};

// Units are listed here because Intl's differ between engines, and the server's text must equal the browser's.
const TIME_UNITS = [
  { ms: 86_400_000, ko: '일', ru: 'дн.' },
  { ms: 3_600_000, ko: '시간', ru: 'ч' },
  { ms: 60_000, ko: '분', ru: 'мин' },
] as const;
const SECOND = { ko: '초', ru: 'с' };
const MILLISECOND = { ko: 'ms', ru: 'мс' };
const BYTE_UNITS = [
  { ko: '바이트', ru: 'Б' },
  { ko: 'KiB', ru: 'КиБ' },
  { ko: 'MiB', ru: 'МиБ' },
  { ko: 'GiB', ru: 'ГиБ' },
  { ko: 'TiB', ru: 'ТиБ' },
] as const;

export function formatNumber(language: Language, value: number): string {
  // Adding zero turns -0 into 0.
  return NUMBERS[language].format(value + 0);
}

function withUnit(language: Language, value: number, unit: Catalogue<string>): string {
  return `${formatNumber(language, value)}${language === 'ko' ? '' : NO_BREAK_SPACE}${unit[language]}`;
}

function roundTo(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

/** 1, 2 и 3; in Korean 1과 2 for a pair, and commas alone for more. */
export function formatList(
  language: Language,
  items: readonly (string | number)[],
  joiner: 'and' | 'or' = 'and',
): string {
  if (items.length < 2) return items.join('');
  const head = items.slice(0, -1).join(', ');
  const last = items.at(-1);
  if (language === 'ru') return `${head} ${joiner === 'and' ? 'и' : 'или'} ${last}`;
  if (joiner === 'or') return `${head} 또는 ${last}`;
  return items.length === 2 ? `${head}${particles.ko.after(head, '과/와')} ${last}` : items.join(', ');
}

/** 250 мс, 1,5 с, 2 мин 30 с, 7 дн.: hundredths of a second under a minute, and at most two units above. */
export function formatDuration(language: Language, ms: number): string {
  if (ms < 0) return `−${formatDuration(language, -ms)}`;
  if (roundTo(ms, 1) < 1000) return withUnit(language, roundTo(ms, 1), MILLISECOND);
  const seconds = roundTo(ms / 1000, 2);
  if (seconds < 60) return withUnit(language, seconds, SECOND);
  const units = [...TIME_UNITS, { ms: 1000, ...SECOND }];
  let rest = Math.round(ms / 1000) * 1000;
  const largest = units.findIndex((unit) => rest >= unit.ms);
  const parts: string[] = [];
  for (const unit of units.slice(largest, largest + 2)) {
    if (rest >= unit.ms) parts.push(withUnit(language, Math.floor(rest / unit.ms), unit));
    rest %= unit.ms;
  }
  return parts.join(' ');
}

/** Binary units, as Kafka's defaults are powers of two: 16384 is 16 KiB. */
export function formatBytes(language: Language, bytes: number): string {
  let value = bytes;
  let unit: Catalogue<string> = BYTE_UNITS[0];
  for (const larger of BYTE_UNITS.slice(1)) {
    if (Math.abs(roundTo(value, 1)) < 1024) break;
    value /= 1024;
    unit = larger;
  }
  return withUnit(language, roundTo(value, 1), unit);
}
