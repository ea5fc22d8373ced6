import type { ru } from './ru.ts';

export const ko: typeof ru = {
  inside: 'ISR 안',
  outside: 'ISR 밖',
  caughtUp: '밀린 레코드 없음',
  read: (consumer, count) => `컨슈머 ${consumer}: ${count}건 읽음`,
  timer: (lag, limit) => `${lag} / 한도 ${limit}`,
  latency: '쓰기 지연 시간',
  waiting: '응답 대기 중',
  sentAt: '보낸 시각과 ISR',
  plotSummary: (count, longest, latest) => `쓰기 ${count}건의 지연 시간. 최대 ${longest}, 최근 ${latest}.`,
  noWrites: '아직 쓰기가 없습니다.',
  noEvents: '아직 장애가 없습니다.',
};
