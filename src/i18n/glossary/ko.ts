import { terms } from './ko-terms.ts';
import type { GlossaryMessages } from './messages.ts';

export const ko: GlossaryMessages = {
  byLetter: '첫 글자로 찾기',
  chapter: (title) => `자세히: ${title}`,
  inGlossary: '용어집에서 보기',
  close: '닫기',
  terms,
};
