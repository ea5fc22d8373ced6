import type { ru } from './ru.ts';

const failures = (count: number): string => (count === 0 ? '장애 없음' : `${count}대 장애`);

export const ko: typeof ru = {
  minimum: 'min ISR',
  failures,
  write: (can) => (can ? '쓰기 가능' : '쓰기 불가'),
  read: (can) => (can ? '읽기 가능' : '읽기 불가'),
  lose: (can) => (can ? '유실 가능' : '유실 없음'),
  hint: '칸을 누르면 그 결과가 나온 실행이 열립니다.',
  opened: (minimum, count) => `min ISR ${minimum} · ${failures(count)}`,
  runs: { outage: '쓰기와 읽기', loss: '최악의 순서' },
};
