import type { ru } from './ru.ts';

export const ko: typeof ru = {
  logStart: '로그 시작',
  logEnd: '로그 끝',
  position: '포지션',
  commit: '커밋',
  lag: '랙',
  none: '없음',
  notStarted: '실행 전',
  progress: { processed: '처리함', repeated: '다시 처리함', held: '처리 대기', skipped: '건너뜀' },
  offsetsThatAre: (progress, offsets) => `${progress}: 오프셋 ${offsets}.`,
  group: '그룹',
  tools: {
    read: '하나 읽기',
    take: '두 개 가져오기',
    process: '처리',
    commit: '커밋',
    crash: '강제 종료',
    send: '레코드 보내기',
    seek: '오프셋으로 이동',
    time: '시각으로 이동',
  },
  hoursAgo: (hours) => `${hours}시간 전`,
};
