import type { ru } from './ru.ts';

export const ko: typeof ru = {
  producer: '프로듀서',
  retry: '재시도',
  sequence: (number) => `#${number}`,
  epoch: (epoch) => `에포크 ${epoch}`,
  shortEpoch: (epoch) => `e${epoch}`,
  handled: { appended: '덧붙임', 'duplicate-recognised': '이미 있음', 'append-refused': '거부' },
  acked: (offset) => `오프셋 ${offset}`,
  silence: '응답 없음',
  refusal: '오류',
  earlier: (count) => `앞선 시도 ${count}번`,
  application: '애플리케이션',
  inLog: '로그',
  read: '컨슈머가 읽음',
  inFlight: (most) => `인플라이트 최대 ${most}`,
  idempotent: '멱등성',
  sent: '호출 순서',
  inOrder: '순서 유지',
};
