import { formatDuration } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { progressMessages } from '../../i18n/progress/index.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export function timeUntil(lang: Language, atMs: number): string {
  const leftMs = atMs - Date.now();
  const roundedMs = leftMs > DAY_MS ? Math.round(leftMs / DAY_MS) * DAY_MS : Math.ceil(leftMs / HOUR_MS) * HOUR_MS;
  return progressMessages[lang].dueIn(formatDuration(lang, roundedMs));
}
