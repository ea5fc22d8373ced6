import type { ru } from './ru.ts';

export const ko: typeof ru = {
  begin: '실행',
  next: '다음',
  back: '이전 단계',
  again: '처음부터',
  details: '자세히',
  skip: '질문 건너뛰기',
  finish: '결과 보기',
  verdicts: { open: '내 예상:', right: '맞았습니다:', wrong: '아닙니다. 정답:', former: '바꾸기 전:' },
};
