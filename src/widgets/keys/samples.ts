const SAMPLE_RECORDS = 2000;
const COUNTRIES = ['KR', 'RU', 'US', 'JP', 'DE', 'KZ', 'VN', 'BR'];

export const orderKeys = (count: number): string[] => Array.from({ length: count }, (_, n) => `order-${n + 1}`);

const listOf = (keyAt: (n: number) => string): string =>
  Array.from({ length: SAMPLE_RECORDS }, (_, n) => keyAt(n)).join('\n');

/** Lists as a learner would paste them: many keys, few keys, and many with one that takes two records in five. */
export const SAMPLES = {
  orders: (): string => orderKeys(SAMPLE_RECORDS).join('\n'),
  countries: (): string => listOf((n) => COUNTRIES[n % COUNTRIES.length] as string),
  sellers: (): string => listOf((n) => (n % 5 < 2 ? 'big' : `seller-${n % 499}`)),
};

export type Sample = keyof typeof SAMPLES;
