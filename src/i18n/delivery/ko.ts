import type { ru } from './ru.ts';

export const ko: typeof ru = {
  illustration: '설명용 모형',
  charges: '결제 횟수',
  database: 'DB',
  handlers: {
    plain: '방어 없음',
    memory: '메모리에 ID',
    'by-offset': 'DB에 오프셋',
    'by-key': 'DB에 키',
    'by-id': 'DB에 ID',
    'note-first': '기록 후 호출',
    'call-first': '호출 후 기록',
    'idempotency-key': '결제 ID를 담아 호출',
  },
  payments: { waiting: '대기', once: '정상', repeated: '중복', missed: '누락' },
  orders: {
    agreed: '일치',
    queued: '아웃박스에서 대기',
    repeated: '이벤트 중복',
    unannounced: '이벤트 없는 주문',
    phantom: '주문 없는 이벤트',
  },
  crash: '장애',
  stale: '옛 값이 덮어씀',
  attempts: (value, count) => `${value} 시도 ${count}번`,
  guard: '중복 방어',
  guards: { plain: '끔', 'by-id': '켬' },
  take: '가져오기',
  charge: '결제',
  deadLetter: 'DLT로 보내기',
};
