import type { ru } from './ru.ts';

export const ko: typeof ru = {
  narration: '진행 상황',
  narrationEmpty: '재생하거나 한 단계씩 넘겨 보세요. 여기에 나오는 문장을 누르면 그 순간으로 돌아갑니다.',
  details: '자세히',
  why: '왜?',
  reasons: '원인을 거슬러 올라간 목록',
};
