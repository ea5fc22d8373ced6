import { formatNumber } from '../format.ts';
import { setup } from './ko-setup.ts';
import type { ru } from './ru.ts';

export const ko: typeof ru = {
  setup,
  predict: '예측해 보기',
  challenge: '도전 과제',
  given: '조건',
  steps: '일어나는 일',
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
  submit: '답하고 실행하기',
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
      '이 문제의 기록은 더 새로운 버전의 강의에서 저장한 것입니다. 그 기록은 그대로 두며, 새 답은 저장하지 않습니다.',
  },
  needsScripts: '답하려면 JavaScript를 켜세요. 브라우저에서 도는 시뮬레이터가 채점합니다.',
  goal: '실행이 끝났을 때의 목표',
  allWritesSucceed: '보낸 레코드가 모두 확인 응답을 받았습니다',
  survives: ({ faults, harms }) => {
    const names = { loss: '유실', duplicate: '중복', reorder: '순서 뒤바뀜', outage: '쓰기 중단' };
    return `다른 장애 시나리오(장애 ${faults}개까지)를 탐색해도 ${harms.map((harm) => names[harm]).join(', ')}이 없습니다`;
  },
  writesSucceed: '과제의 대상 레코드가 확인 응답을 받았습니다',
  writesAcked: (acked, sent) => `${sent}건 중 ${acked}건`,
  condition: { met: '달성', unmet: '미달성', unchecked: '확인 전' },
  moves: (made, par) => `조작 ${made}회 · 기준 ${par}회`,
  yourMoves: '내 조작',
  noMoves: '아직 없습니다. 설정을 하나 바꾸거나 동작을 하나 실행하면 1회입니다.',
  check: '확인하기',
  passed: '목표를 달성했습니다',
  notPassed: '아직 목표에 이르지 못했습니다',
  hint: (number, count) => `힌트 ${number}/${count}`,
  showSolution: '풀이 보기',
  solution: '출제자의 풀이',
  playSolution: '이 풀이 실행하기',
};
