import { formatDuration, formatNumber } from '../format.ts';
import { strip } from './ko-strip.ts';
import type { ru } from './ru.ts';

export const ko: typeof ru = {
  strip,
  predict: '예측해 보기',
  challenge: '도전 과제',
  given: '조건',
  steps: '일어나는 일',
  coming: '그다음',
  past: '지금까지',
  at: (ms) => `시작 후 ${formatDuration('ko', ms)}`,
  inWords: '조건을 글로 보기',
  rack: (name) => `랙(rack) ${name}`,
  group: (name) => `그룹 ${name}:`,
  events: '이벤트와 레코드별 결과',
  watch: '실행 보기',
  pictured: '그림은 이 시점입니다',
  instruction: {
    choice: '하나를 고르세요',
    statements: '맞는 설명을 모두 고르세요',
    set: '해당하는 것을 모두 고르세요. 없을 수도 있습니다',
    number: '숫자를 입력하세요',
    order: '첫 번째부터 차례로 누르세요',
    events: '먼저 일어나는 것부터 차례로 누르세요',
  },
  yourNumber: '내 답',
  units: { ms: 'ms', s: '초', min: '분', h: '시간', d: '일', B: '바이트', KiB: 'KiB', MiB: 'MiB' },
  within: (amount, unit) => `오차 ±${formatNumber('ko', amount)}${unit}까지 정답`,
  place: (place) => `${place}번째`,
  startOver: '순서 지우기',
  pickOne: '먼저 답을 고르세요.',
  placeAll: '먼저 모든 항목의 순서를 정하세요.',
  submit: '답하기',
  right: '정답입니다',
  wrong: '결과는 달랐습니다',
  nothing: '해당하는 것 없음',
  variant: (number, count) => `조건 ${count}가지 중 ${number}번째`,
  why: '왜 그럴까요',
  solved: { 'first-try': '한 번에 해결', 'with-help': '힌트를 보고 해결', 'after-mistake': '해결' },
  trouble: {
    unsaved: '브라우저에 결과를 저장할 수 없습니다. 이 페이지를 닫으면 결과가 사라집니다.',
    damaged: '이 문제의 이전 기록을 읽을 수 없습니다. 그 기록은 브라우저에 남겨 두고, 시도 횟수는 새로 셉니다.',
    newer:
      '이 문제의 기록은 더 새로운 버전의 강좌에서 저장한 것입니다. 그 기록은 그대로 두며, 새 답은 저장하지 않습니다.',
  },
  needsScripts: '답하려면 JavaScript를 켜세요. 브라우저에서 도는 시뮬레이터가 채점합니다.',
  start: '도전하기',
  goal: '실행이 끝났을 때의 목표',
  allWritesSucceed: '보낸 레코드가 모두 확인 응답을 받았습니다',
  survives: ({ faults, harms }) => {
    const names = { loss: '유실', duplicate: '중복', reorder: '순서 뒤바뀜', outage: '쓰기 중단' };
    return `다른 장애 시나리오(장애 ${faults}개까지)를 탐색해도 ${harms.map((harm) => names[harm]).join(', ')}이 없습니다`;
  },
  noHarm: '불필요한 조작으로 생긴 피해가 없습니다',
  writesSucceed: '과제의 대상 레코드가 확인 응답을 받았습니다',
  writesAcked: (acked, sent) => `${sent}건 중 ${acked}건`,
  condition: { met: '달성', unmet: '미달성', unchecked: '확인 전' },
};
