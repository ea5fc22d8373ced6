import { formatNumber } from '../format.ts';
import type { NumberMessages } from './messages.ts';

export const ru: NumberMessages = {
  empty: () => 'Введите число.',
  notANumber: () => 'Это не похоже на число. Введите его без единиц измерения, например 30 000 или 0,5.',
  ambiguous: () => 'Непонятно, дробь это или тысячи. Тысячи пишите слитно или через пробел (1 500), дробь — как 1,5.',
  notWhole: () => 'Введите целое число.',
  tooSmall: ({ min }) =>
    min === undefined ? 'Слишком маленькое число.' : `Введите число не меньше ${formatNumber('ru', min)}.`,
  tooLarge: ({ max }) =>
    max === undefined ? 'Слишком большое число.' : `Введите число не больше ${formatNumber('ru', max)}.`,
};
