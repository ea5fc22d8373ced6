import { formatNumber } from '../format.ts';
import type { ru } from './ru.ts';

export const ko: typeof ru = {
  empty: () => '숫자를 입력하세요.',
  notANumber: () => '숫자로 읽을 수 없습니다. 단위 없이 30000이나 0.5처럼 입력하세요.',
  ambiguous: () => '소수점인지 자릿수 구분인지 알 수 없습니다. 자릿수 구분 없이 입력하세요.',
  notWhole: () => '정수를 입력하세요.',
  tooSmall: ({ min }) =>
    min === undefined ? '너무 작은 수입니다.' : `${formatNumber('ko', min)} 이상의 수를 입력하세요.`,
  tooLarge: ({ max }) =>
    max === undefined ? '너무 큰 수입니다.' : `${formatNumber('ko', max)} 이하의 수를 입력하세요.`,
};
