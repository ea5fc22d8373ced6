import { NEVER, type SettingValue } from '@offset-zero/sim';
import { formatBytes, formatDuration } from '../format.ts';
import type { Language } from '../language.ts';
import { settingsMessages } from './index.ts';

/** A setting's value in the units that people think in, where its name gives a unit. */
export function settingGloss(lang: Language, name: string, value: SettingValue): string | undefined {
  if (value === NEVER) return settingsMessages[lang].never;
  if (typeof value !== 'number' || value < 0) return undefined;
  if (name.endsWith('.ms')) return formatDuration(lang, value);
  if (name.endsWith('.seconds')) return formatDuration(lang, value * 1000);
  return /\.(bytes|size)$/.test(name) ? formatBytes(lang, value) : undefined;
}
