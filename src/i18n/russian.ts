import { formatNumber } from './format.ts';

const rules = new Intl.PluralRules('ru');

/**
 * The form that goes with a count: 1 запись, 2 записи, 5 записей, 21 запись, 1,5 записи.
 * A fraction takes the genitive singular. That is `few` for a lone noun; give `fraction` where it is not
 * (2 новые записи, but 1,5 новой записи).
 */
export function plural(count: number, one: string, few: string, many: string, fraction: string = few): string {
  const category = rules.select(count);
  if (category === 'one') return one;
  if (category === 'few') return few;
  return category === 'many' ? many : fraction;
}

/** The count and its form, held together by a no-break space. */
export function counted(count: number, one: string, few: string, many: string, fraction: string = few): string {
  return `${formatNumber('ru', count)}\u00a0${plural(count, one, few, many, fraction)}`;
}
