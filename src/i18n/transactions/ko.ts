import type { ru } from './ru.ts';

export const ko: typeof ru = {
  stages: {
    idle: '트랜잭션 없음',
    open: '트랜잭션 열림',
    commit: '커밋됨',
    abort: '중단됨',
    crashed: '죽음',
  },
  epoch: (epoch) => `에포크 ${epoch}`,
  timeout: '타임아웃',
  notStarted: '시작 전',
  crashed: '죽음',
  received: '받음',
  waits: '대기',
  skipped: '건너뜀',
  commit: '커밋',
  pending: (offset) => `${offset} 보류 중`,
};
