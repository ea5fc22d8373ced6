import type { ru } from './ru.ts';

export const ko: typeof ru = {
  diagram: '요청과 응답의 순서',
  legend: 'LEO는 로그 끝 오프셋, HW는 하이 워터마크입니다. 점선은 아직 가는 중인 메시지입니다.',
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
