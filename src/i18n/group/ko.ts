import type { ru } from './ru.ts';

export const ko: typeof ru = {
  group: (name) => `${name} 그룹`,
  rebalancing: '리밸런싱 중',
  processed: '처리한 레코드',
  states: { outside: '실행 전', closed: '종료됨', crashed: '죽음', waiting: '대기 중', idle: '할 일 없음' },
  silent: (seconds) => `죽음, ${seconds}초 더 기다림`,
  unowned: '아무도 읽지 않음',
  nobody: '없음',
  moved: '옮기는 파티션',
  former: (name) => `${name}에서`,
  plot: {
    lag: '전체 랙',
    unknown: '랙 그래프. 커밋이나 리더가 없어 지금은 랙을 알 수 없습니다.',
    summary: (moment, lag, peak) => `랙 그래프. ${moment} 시점의 랙은 ${lag}, 지금까지 가장 컸던 랙은 ${peak}입니다.`,
  },
  add: (name) => `${name} 추가`,
  close: (name) => `${name} 정상\u00a0종료`,
  crash: (name) => `${name} 강제\u00a0종료`,
  wait: (seconds) => `${seconds}초 기다리기`,
};
