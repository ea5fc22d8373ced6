import type { ru } from './ru.ts';

const legend = { leader: '리더', inSync: 'ISR 안', outOfSync: 'ISR 밖' };

export const ko: typeof ru = {
  rack: (name) => `랙 ${name}`,
  running: '실행 중',
  replica: (partition, role) => `${partition}번 파티션: ${legend[role]}`,
  legend,
  layout: '복제본 배치',
  layouts: { byRack: '랙 고려', byNumber: '번호순', twoRacks: '랙 두 개' },
  copies: (factor, minimum) => `복제 ${factor}, 최소 ${minimum}`,
  hint: {
    pairs: '브로커를 누르면 강제 종료됩니다. 다시 누르면 장애를 취소합니다.',
    racks: '랙 이름이나 브로커를 누르면 장애가 납니다. 다시 누르면 취소합니다.',
  },
  table: { pairs: '모든 조합: 쓸 수 있는 파티션 수', racks: '모든 랙: 쓸 수 있는 파티션 수' },
  outage: (brokers, writable, total) => `브로커 ${brokers} 장애: ${total}개 중 ${writable}개 쓰기 가능`,
  writable: (count, total) => `쓸 수 있는 파티션: ${total}개 중 ${count}개`,
  writes: { accepted: '성공', refused: '거부', offline: '리더 없음' },
};
