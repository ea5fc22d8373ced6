import type { ru } from './ru.ts';

export const ko: typeof ru = {
  position: '포지션',
  commit: '커밋',
  keptIn: { position: '메모리', commit: 'Kafka' },
  logStart: '로그 시작',
  lag: '랙',
  crashed: '죽음',
  noPosition: {
    outside: '실행 전',
    member: '아직 포지션 없음',
    closed: '종료됨, 포지션 없음',
    crashed: '포지션 사라짐',
  },
  noCommit: '커밋 없음',
  progress: { processed: '처리함', repeated: '중복 처리', held: '처리 대기', skipped: '누락' },
  ofOffset: (offset, progress) => `${offset}번 오프셋: ${progress}.`,
  tools: {
    read: '하나 읽기',
    take: '두 개 가져오기',
    process: '처리',
    commit: '커밋',
    crash: '강제 종료',
    seek: '오프셋으로 이동',
    time: '시각으로 이동',
  },
  hoursAgo: (hours) => `${hours}시간 전`,
};
