import type { ru } from './ru.ts';

export const ko: typeof ru = {
  keyMoments: '실행의 주요 순간',
  fromTheStart: '여기서 고르는 설정은 미리 해 두는 것이어서 실행의 처음부터 적용됩니다.',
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
