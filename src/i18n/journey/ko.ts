import type { ru } from './ru.ts';

export const ko: typeof ru = {
  writes: '쓰는 쪽',
  reads: '읽는 쪽',
  off: '꺼짐',
  kafkaOff: '꺼짐',
  accepted: (count) => `접수 ${count}건`,
  pending: '응답 대기',
  failed: '오류',
  unread: (count) => `안 읽음 ${count}건`,
  caughtUp: '다 읽음',
};
