import { NEVER, readDuration, readSettingValue, type SettingRule, type SettingValue } from '@offset-zero/sim';
import type { Language } from '../../../i18n/language.ts';
import { numberMessages } from '../../../i18n/number/index.ts';
import { problemMessages } from '../../../i18n/problems/index.ts';
import { type NumberLimits, readNumber } from '../../../i18n/typed-number.ts';

/** What was typed into a field, read or refused in words. */
export type Typed<Value> = { value: Value; error?: undefined } | { error: string };

const LOCAL_UNITS: Record<string, string> = {
  мс: 'ms',
  с: 's',
  сек: 's',
  м: 'm',
  мин: 'm',
  ч: 'h',
  д: 'd',
  дн: 'd',
  밀리초: 'ms',
  초: 's',
  분: 'm',
  시간: 'h',
  일: 'd',
};

export function typedNumber(lang: Language, text: string, limits: NumberLimits): Typed<number> {
  const whole = { integer: true, ...limits };
  const read = readNumber(lang, text, whole);
  return read.ok ? { value: read.value } : { error: numberMessages[lang][read.reason](whole) };
}

/** Milliseconds, or an amount with its unit: `1.5s`, `1,5 мин`, `30초`. */
export function typedMs(lang: Language, text: string, limits: NumberLimits): Typed<number> {
  const [, amount = '', unit = ''] = /^(.*?)(\p{L}+)\.?\s*$/u.exec(text.toLowerCase()) ?? [];
  const unitMs = readDuration(`1${LOCAL_UNITS[unit] ?? unit}`);
  if (unitMs === undefined) return typedNumber(lang, text, limits);
  const count = typedNumber(lang, amount, { integer: false });
  return count.error === undefined ? typedNumber(lang, String(Math.round(count.value * unitMs)), limits) : count;
}

export function typedSetting(lang: Language, name: string, rule: SettingRule, text: string): Typed<SettingValue> {
  // Kafka's own spelling first: its "never" is larger than any number that a field reads.
  const value = readSettingValue(
    rule,
    /^-?\d+$/.test(text.trim()) || !('min' in rule || rule.kind === 'ratio') ? text : undefined,
  );
  if (value !== undefined) return { value };
  if (rule.kind === 'ratio') return typedNumber(lang, text, { integer: false, min: 0, max: 1 });
  if (rule.kind === 'integer')
    return (name.endsWith('.ms') ? typedMs : typedNumber)(lang, text, { min: rule.min, max: rule.max });
  return {
    error: problemMessages[lang].cause({ code: 'wrong-setting-value', name, rule, found: JSON.stringify(text) }),
  };
}

/** Broker ids as a listing, `--replica-assignment` or a person writes them. */
export function typedIds(lang: Language, text: string): Typed<number[]> {
  const parts = text
    .normalize('NFKC')
    .split(/[\s,:;[\]]+/)
    .filter(Boolean);
  const ids = (parts.length > 0 ? parts : ['']).map((part) => typedNumber(lang, part, { min: 0 }));
  return (
    ids.find((id) => id.error !== undefined) ?? { value: ids.flatMap((id) => (id.error === undefined ? id.value : [])) }
  );
}

export function optionsOf(rule: SettingRule): readonly string[] | undefined {
  return rule.kind === 'flag' ? ['true', 'false'] : rule.kind === 'choice' ? rule.choices : undefined;
}

/** As a properties file has it, where "never" is Java's largest long. */
export const settingText = (value: SettingValue): string => String(value === NEVER ? 2n ** 63n - 1n : value);
