import type { ru } from './ru.ts';

export const ko: typeof ru = {
  timeline: {
    question: (day) => `${day}일째에도 남아 있을 레코드를 고르세요`,
    check: '확인',
    verdict: (isRight, day, survivors) =>
      `${isRight ? '맞았습니다.' : '예상과 다릅니다.'} ${day}일째에 남은 레코드는 ${survivors}입니다.`,
    day: (day) => `${day}일째`,
    nextDay: '하루 뒤',
    axis: '일',
    within: 'retention.ms 이내',
    overdue: '기한이 지났지만 남아 있음',
    segment: (baseOffset) => `세그먼트 ${baseOffset}`,
    active: '액티브',
    empty: '비어 있음',
    expires: (day) => `${day}일째에 만료`,
    deleted: (day) => `${day}일째에 삭제됨`,
    fresh: '오늘',
  },
  compaction: {
    write: '쓰기',
    delete: '키 삭제',
    wait: '기다리기',
    quiet: '시간은 흘렀지만 클리너는 돌지 않았습니다. 닫힌 세그먼트에 새로 정리할 데이터가 충분하지 않습니다.',
    active: '액티브, 정리 대상 아님',
    closed: '닫힘',
    standings: { latest: '최신 값', tombstone: '툼스톤', removable: '삭제 예정', shielded: '지난 값' },
    gap: '빈자리',
    left: (duration) => `${duration} 남음`,
    due: '기한 지남',
    table: '로그를 처음부터 읽은 컨슈머가 얻는 상태',
    noKeys: '키 없음',
  },
};
