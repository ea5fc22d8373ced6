import type { ru } from './ru.ts';

export const ko: typeof ru = {
  brokers: '브로커',
  rack: (name) => `랙 ${name}`,
  down: (name) => `${name}: 다운`,
  legend: { leader: '리더', inSync: 'ISR 안', outOfSync: 'ISR 밖' },
  write: '쓰기',
  results: { acked: '성공', unconfirmed: '보냄', pending: '대기 중', failed: '오류' },
  layout: '복제본 위치',
  layouts: { byRack: '랙 고려', byNumber: '번호순', twoRacks: '랙 두 개' },
  copies: (factor, minimum) => `RF ${factor}, min ISR ${minimum}`,
  hint: {
    pairs: '브로커 번호를 누르면 그 브로커가 죽습니다. 다시 누르면 취소됩니다.',
    racks: '랙이나 브로커 번호를 눌러 꺼 보세요.',
  },
  table: { pairs: '모든 조합 한눈에 보기', racks: '모든 랙 한눈에 보기' },
  outage: (brokers, writable, total) => `브로커 ${brokers} 장애: ${total}개 중 ${writable}개 쓰기 가능`,
  writable: (count, total) => `쓰기를 받는 파티션은 ${total}개 중 ${count}개입니다.`,
};
