import type { ru } from './ru.ts';

export const ko: typeof ru = {
  caption: (group, topic) => `${group} 그룹 · ${topic} 토픽`,
  rebalancing: '리밸런싱 중',
  partition: '파티션',
  unread: '안 읽음',
  processed: '처리',
  states: {
    outside: '실행 전',
    closed: '정상 종료',
    expelled: '세션 만료',
    reading: '동작 중',
    waiting: '할당 대기',
    idle: '할 일 없음',
  },
  silent: (seconds) => `만료까지 ${seconds}초`,
  holdings: { owns: '담당', stuck: '죽은 멤버가 담당', former: '이전 담당' },
  plot: {
    lag: '커밋 기준 랙',
    unread: '안 읽은 레코드',
    summary: (moment, lag, unread, peak) =>
      `랙 그래프. ${moment} 시점의 랙은 ${lag}, 안 읽은 레코드는 ${unread}개입니다. 지금까지 가장 컸던 랙은 ${peak}입니다.`,
  },
  add: (name) => `${name} 추가`,
  close: (name) => `${name} 정상 종료`,
  crash: (name) => `${name} 강제 종료`,
  events: '그룹에서 일어난 일',
};
