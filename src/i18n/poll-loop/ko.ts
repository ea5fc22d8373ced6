import type { ru } from './ru.ts';

export const ko: typeof ru = {
  figures: { processed: '처리', repeats: '중복', lag: '랙', rebalances: '리밸런싱' },
  limit: '제한',
  beating: '하트비트 정상',
  stopped: '그룹 밖',
  silence: '하트비트 없이',
  absence: 'poll() 없이',
  states: {
    outside: '실행 전',
    closed: '종료',
    crashed: '죽음',
    evicted: '제외됨',
    busy: '처리 중',
    reading: '읽는 중',
    waiting: '대기',
    spare: '예비',
  },
  noConsumers: '이 실험에는 컨슈머가 없습니다.',
};
