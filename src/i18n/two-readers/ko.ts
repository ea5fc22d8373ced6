import type { ru } from './ru.ts';

export const ko: typeof ru = {
  log: 'Kafka 로그',
  queue: '큐',
  holds: (count) => `레코드 ${count}개 보관`,
  position: (offset) => `포지션 ${offset}`,
  nothing: '없음',
  read: '하나 읽기',
  rewind: '처음으로 되감기',
};
