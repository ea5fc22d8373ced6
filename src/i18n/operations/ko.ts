import type { ru } from './ru.ts';

export const ko: typeof ru = {
  broker: (id) => `브로커 ${id}`,
  replicas: '복제본',
  inIsr: 'ISR',
  roles: {
    none: '복제본 없음',
    deleted: '복제본 삭제됨',
    down: '다운',
    leader: '리더',
    synced: 'ISR',
    eligible: 'ELR',
    copying: '복사 중',
    outside: 'ISR 밖',
  },
  adding: '추가',
  removing: '제거 예정',
  writes: { acked: '확인 응답', failed: '실패', lost: '유실' },
  total: '디스크 합계',
  values: '값',
  overhead: '부가 필드',
};
