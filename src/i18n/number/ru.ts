import { formatNumber } from '../format.ts';
import type { NumberLimits, NumberRefusal } from '../typed-number.ts';

/** Why a typed number was refused, given the limits it was read with. */
export const ru: Record<NumberRefusal, (limits: NumberLimits) => string> = {
  empty: () => 'Введите число.',
  notANumber: () => 'Это не похоже на число. Введите его без единиц измерения, например 30 000 или 0,5.',
  ambiguous: () => 'Непонятно, дробь это или тысячи. Тысячи пишите слитно или через пробел (1 500), дробь — как 1,5.',
  notWhole: () => 'Введите целое число.',
  tooSmall: ({ min }) =>
    min === undefined ? 'Слишком маленькое число.' : `Введите число не меньше ${formatNumber('ru', min)}.`,
  tooLarge: ({ max }) =>
    max === undefined ? 'Слишком большое число.' : `Введите число не больше ${formatNumber('ru', max)}.`,
};
