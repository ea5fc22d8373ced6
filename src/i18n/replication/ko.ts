import type { ru } from './ru.ts';

export const ko: typeof ru = {
  running: '실행 중',
  copies: (running, all) => `사본 ${all}개 중 ${running}개 가동`,
  diagram: '요청과 응답의 순서',
  held: (offset) => `fetch ${offset} · 대기`,
  fetch: (offset) => `fetch ${offset}`,
  write: (values) => `쓰기: ${values}`,
  empty: '빈 응답',
  acknowledged: '확인 응답',
  refused: '오류',
  findOffset: '오프셋 조회',
  starting: '시작',
  sent: (count) => `전송 ${count}`,
  read: (count) => `읽음 ${count}`,
};
