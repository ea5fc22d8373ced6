import type { ru } from './ru.ts';

export const ko: typeof ru = {
  told: '프로듀서',
  truth: '실제',
  results: { acked: '성공', unconfirmed: '보냄', pending: '대기 중', failed: '오류' },
  lost: '유실',
  duplicated: '중복',
  reordered: '순서 바뀜',
  copies: (count) => `사본 ${count}개`,
  broker: (id) => `브로커 ${id}`,
  leader: '리더',
  down: '다운',
  stopped: '종료',
  waited: '프로듀서가 기다린 시간',
  visible: (after) => `${after} 뒤 컨슈머에게 보임`,
};
