import { InputError } from '../i18n/english/input-error.ts';
import { formatBytes, formatDuration, formatList, formatNumber } from '../i18n/format.ts';
import { type ParticlePair, withParticle } from '../i18n/korean.ts';
import type { Language } from '../i18n/language.ts';
import { counted } from '../i18n/russian.ts';
import { askRun, atTag, loadLessonExperiment, refuseUnknown, runOf } from './experiments.ts';

export interface ValueAttributes {
  /** The experiment. */
  of: string;
  variant?: string;
  /** A query into its run. */
  get: string;
  as?: keyof typeof FORMATS;
  /** A Korean particle to follow the value, such as `이/가`. */
  particle?: ParticlePair;
  /** A Russian noun to follow the number, as `запись|записи|записей`. */
  plural?: string;
}

const FORMATS = { number: formatNumber, duration: formatDuration, bytes: formatBytes };

/** A value from a run, worded for prose. Nothing, or a structure, is refused: a sentence around it would be wrong. */
export function valueText(lang: Language, attributes: ValueAttributes): string {
  const { of, variant, get, as = 'number', particle, plural } = attributes;
  refuseUnknown('format', as, Object.keys(FORMATS));
  const run = runOf(loadLessonExperiment(of, variant));
  const value = atTag(of, () => askRun(run, get));
  const items = Array.isArray(value) ? value : [value];
  if (items.length === 0 || items.some((item) => typeof item === 'object')) {
    throw new InputError(`${of}: ${get} gives ${JSON.stringify(value).slice(0, 80)}, which can't stand in a sentence`);
  }
  if (plural !== undefined) {
    const [one, few, many] = plural.split('|');
    if (typeof value !== 'number' || !one || !few || !many) {
      throw new InputError('plural needs a number and three forms, such as запись|записи|записей');
    }
    return counted(value, one, few, many);
  }
  const words = items.map((item) => (typeof item === 'number' ? FORMATS[as](lang, item) : String(item)));
  const text = formatList(lang, words);
  return particle ? withParticle(text, particle) : text;
}
