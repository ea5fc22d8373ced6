import { formatDuration } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';

/** A moment of a run. The first minute keeps its milliseconds, because a round trip takes about ten. */
export function clockText(lang: Language, atMs: number): string {
  const ms = Math.max(0, Math.floor(atMs));
  if (ms >= 60_000) return formatDuration(lang, ms);
  const seconds = (ms / 1000).toFixed(3);
  return lang === 'ru' ? `${seconds.replace('.', ',')}\u00a0с` : `${seconds}초`;
}
