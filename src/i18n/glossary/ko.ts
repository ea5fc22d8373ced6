import { terms } from './ko-terms.ts';
import type { ru } from './ru.ts';

export const ko: typeof ru = {
  byLetter: '첫 글자로 찾기',
  chapter: (title) => `자세히: ${title}`,
  inGlossary: '용어집에서 보기',
  close: '닫기',
  terms,
};
