import type { ru } from './ru.ts';

export const ko: typeof ru = {
  wait: (duration) => `${duration} 기다리기`,
  files: {
    write: (size) => `${size} 쓰기`,
    active: '액티브',
    closed: { size: '크기로 닫힘', time: '시간으로 닫힘', 'all-expired': '만료됨' },
    earlier: (count) => `외 파일 ${count}개`,
    age: '액티브 세그먼트의 나이',
  },
  lookup: {
    by: '찾는 기준',
    modes: { offset: '오프셋', time: '시각' },
    target: { offset: '찾을 오프셋', time: '이 시각 이후의 첫 레코드' },
    again: '처음부터 찾기',
    batches: (count) => `배치 ${count}개`,
    indexed: (count) => `인덱스에 ${count}개`,
    isIndexed: '인덱스에 있음',
    next: '다음 단계',
    segments: '세그먼트',
    segmentsByOffset: '이름이 베이스 오프셋',
    segmentsByTime: '이름과 최신 레코드의 시각',
    timeLegend: '시각 → 오프셋',
    offsetLegend: '오프셋 → .log의 바이트 위치',
    logLegend: '배치 위의 숫자는 시작 바이트 위치',
    empty: '비어 있음',
    isSkipped: '건너뜀',
    isFound: '찾음',
    segment: {
      offset: (base, target) => `파일을 고릅니다. ${target} 이하인 베이스 오프셋 중 가장 큰 값은 ${base}입니다.`,
      time: (base, target) => `파일을 고릅니다. ${target} 이후의 레코드가 있는 첫 세그먼트는 ${base}번입니다.`,
    },
    timeEntry: (target, time, offset) =>
      `.timeindex에서 ${target} 이전의 마지막 항목은 ${time}이고, ${offset}번 오프셋을 가리킵니다.`,
    noTimeEntry: (target) => `.timeindex에 ${target} 이전 항목이 없으므로 세그먼트의 베이스 오프셋에서 출발합니다.`,
    offsetEntry: (wanted, offset, position) =>
      `.index에서 ${wanted} 이하인 마지막 항목은 ${offset}입니다. .log의 ${position}바이트 위치로 갑니다.`,
    noOffsetEntry: (wanted) => `.index에 ${wanted} 이하인 항목이 없으므로 .log를 처음부터 읽습니다.`,
    skip: {
      offset: (position, last) =>
        `${position}바이트 위치의 배치는 ${last}번 오프셋에서 끝납니다. 헤더에 적힌 길이만큼 건너뜁니다.`,
      time: (position) => `${position}바이트 위치의 배치는 헤더의 시각이 찾는 시각보다 이릅니다. 건너뜁니다.`,
    },
    found: (offset, position, skipped) =>
      `찾았습니다. ${offset}번 오프셋은 ${position}바이트 위치의 배치에 있습니다. 건너뛴 배치는 ${skipped}개입니다.`,
    notFound: {
      offset: '로그의 끝입니다. 이 오프셋의 레코드는 아직 없으므로 페치 요청은 레코드가 올 때까지 기다립니다.',
      time: '모든 세그먼트의 레코드가 그보다 이릅니다. 브로커는 해당하는 오프셋이 없다고 답합니다.',
    },
  },
  cache: {
    log: '로그',
    model: (count) => `설명용 캐시 모형: 레코드 ${count}개`,
    cached: '메모리에 있음',
    evicted: '디스크에만',
    hits: (count) => `메모리에서 ${count}`,
    misses: (count) => `디스크에서 ${count}`,
    stall: (reader) => `${reader} 멈추기`,
    resume: (reader) => `${reader} 다시 읽기`,
    write: (count) => `${count}개 더 쓰기`,
  },
  writeBack: {
    running: '브로커 실행 중',
    down: {
      stop: '브로커 종료됨',
      kill: '프로세스 죽음',
      'power-off': '전원 나감',
      wipe: '디스크 고장',
      'fatal-error': '오류로 종료',
      'registration-timeout': '시작 실패',
    },
    keptCount: (count) => `로그에 ${count}개`,
    lostCount: (count) => `${count}개 유실`,
    cache: '페이지 캐시에만',
    disk: '디스크에 있음',
    left: (duration) => `${duration} 남음`,
    lost: '유실',
  },
};
