import type { Workload } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { type NumberLimits, type NumberRefusal, readNumber } from '../../i18n/typed-number.ts';

export const UNITS = { bytes: 1, kibibytes: 1024, hours: 3_600_000, days: 86_400_000 } as const;
export type Unit = keyof typeof UNITS;

export type FieldName = 'rate' | 'consumerRate' | 'size' | 'retention' | 'copies' | 'brokers';

export const FIELDS: Record<FieldName, { limits: NumberLimits; units?: readonly Unit[] }> = {
  rate: { limits: { min: 0.001, max: 100_000_000 } },
  consumerRate: { limits: { min: 0.001, max: 100_000_000 } },
  size: { limits: { min: 0.01, max: 10_000_000 }, units: ['bytes', 'kibibytes'] },
  retention: { limits: { min: 0.01, max: 100_000 }, units: ['hours', 'days'] },
  copies: { limits: { integer: true, min: 1, max: 100 } },
  brokers: { limits: { integer: true, min: 1, max: 1000 } },
};

export type Form = Record<FieldName, { text: string; unit?: Unit }>;
export type Refusals = Partial<Record<FieldName, NumberRefusal>>;

export const FIRST_FORM: Form = {
  rate: { text: '3000' },
  consumerRate: { text: '400' },
  size: { text: '1', unit: 'kibibytes' },
  retention: { text: '7', unit: 'days' },
  copies: { text: '3' },
  brokers: { text: '6' },
};

/** How people shorten a rate. After a size or a time the same letters would be a unit. */
const MULTIPLES: [RegExp, number][] = [
  [/(k|к|тыс\.?|тысяч[аи]?|천)\s*$/i, 1000],
  [/만\s*$/, 10_000],
  [/млн\.?\s*$/i, 1_000_000],
];

function readField(lang: Language, name: FieldName, { text, unit }: Form[FieldName]): number | NumberRefusal {
  const { limits } = FIELDS[name];
  const multiple = (name === 'rate' || name === 'consumerRate') && MULTIPLES.find(([word]) => word.test(text));
  const [word, times] = multiple || ['', 1];
  const { min = 0, max = 0 } = limits;
  const typed = readNumber(lang, text.replace(word, ''), { ...limits, min: min / times, max: max / times });
  return typed.ok ? typed.value * times * (unit ? UNITS[unit] : 1) : typed.reason;
}

/** A workload only if every field can be read, so that no answer stands beside numbers that it is not about. */
export function readForm(lang: Language, form: Form): { workload: Workload | null; refusals: Refusals } {
  const refusals: Refusals = {};
  const read = (name: FieldName): number => {
    const value = readField(lang, name, form[name]);
    if (typeof value === 'number') return value;
    refusals[name] = value;
    return Number.NaN;
  };
  const workload = {
    recordsPerSecond: read('rate'),
    consumerRate: read('consumerRate'),
    recordBytes: read('size'),
    retentionMs: read('retention'),
    copies: read('copies'),
    brokers: read('brokers'),
  };
  return { workload: Object.keys(refusals).length === 0 ? workload : null, refusals };
}
