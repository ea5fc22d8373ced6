import type { ru } from './ru.ts';

export const ko: typeof ru = {
  inLog: (count) => `로그에 ${count}개`,
  segment: (baseOffset) => `세그먼트 ${baseOffset}`,
  active: '액티브',
  closed: '닫힘',
  deleted: '삭제됨',
  lifetimes: {
    day: (day) => `${day}일째`,
    segment: '세그먼트',
    days: '일',
    lived: '머문 기간',
    within: 'retention.ms 이내',
    overdue: '기한을 넘긴 기간',
  },
  limits: {
    size: '로그 크기',
    age: '타임스탬프로 센 나이',
    ageAtDeletion: '삭제될 때의 나이',
    skipped: (count) => `${count}개 건너뜀`,
  },
  compaction: {
    write: '쓰기',
    delete: '키 삭제',
    active: '액티브 세그먼트',
    closed: '닫힌 세그먼트',
    standings: { latest: '최신 값', tombstone: '툼스톤', removable: '삭제 예정', shielded: '지난 값' },
    gap: '삭제됨',
    left: (duration) => `${duration} 남음`,
    due: '기한 지남',
    table: '로그로 만든 테이블',
    copy: (consumer) => `${consumer}의 사본`,
    stale: '이미 삭제됨',
    noKeys: '비어 있음',
  },
};
