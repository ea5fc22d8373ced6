import type { ru } from './ru.ts';

export const ko: typeof ru = {
  show: '답변 보기',
  followUp: '꼬리 질문',
  inCourse: '관련 레슨',
  didYouKnow: '알고 있었나요?',
  yes: '알았음',
  no: '몰랐음',
  states: { known: '알았음', unknown: '복습 필요' },
  knownOf: (known, total) => `${total}개 중 ${known}개 알았음`,
  comesBack: (when) => `다음 복습은 ${when}입니다.`,
  isDue: '복습할 때가 됐습니다.',
  learned: '다 익혔습니다. 복습에 더는 나오지 않습니다.',
  unsaved: '표시를 브라우저에 저장하지 못했습니다.',
};
