import type { ru } from './ru.ts';

function length(minutes: number): string {
  if (minutes < 120) return `${minutes}분`;
  return `${Math.floor(minutes / 60)}시간${minutes % 60 > 0 ? ` ${minutes % 60}분` : ''}`;
}

export const ko: typeof ru = {
  pageTitle: '워크숍 자료 인쇄',
  sheets: { handout: '유인물', 'take-home': '요점 정리', answers: '정답지', notes: '발표 노트' },
  print: '인쇄',
  plan: '진행안',
  sheet: '자료',
  language: '언어',
  guide: '강사 안내',
  needsScripts: '자료를 만들려면 JavaScript를 켜세요. 정답은 브라우저에서 실험을 실행해 계산합니다.',
  choosePlan: '진행안을 고르거나 직접 만든 파일을 불러오세요.',
  planMissing: '그 진행안을 불러오지 못했습니다. 목록에서 고르거나 파일을 불러오세요.',
  length,
  agenda: '일정',
  kinds: {
    slide: '설명',
    timeline: '타임라인',
    poll: '설문',
    run: '실험',
    compare: '비교',
    question: '문제',
    challenge: '과제',
  },
  optional: '생략 가능',
  cuts: (minutes) => `‘생략 가능’인 단계를 모두 건너뛰면 ${length(minutes)}이 줄어듭니다.`,
  tryIt: '직접 해 보세요',
  myChoice: '내 선택',
  myAnswer: '내 예측',
  afterDiscussion: '토론 후',
  whatHappened: '실행 결과',
  inOrder: '기호를 순서대로 적으세요',
  settingsAndMoves: '바꿀 수 있는 것(굵은 글씨가 지금 값)',
  moves: '할 수 있는 조작',
  mySolution: '내 풀이',
  takeHome: '기억할 것',
  givenAtEnd: '문제와 과제의 답이 들어 있으므로 워크숍이 끝난 뒤에 나눠 드립니다.',
  nothingToTake: '이 진행안에는 슬라이드나 요점이 없습니다.',
  computed: '정답은 모두 실험을 실행해서 얻은 것입니다. 번호는 유인물과 같습니다.',
  nothingAsked: '이 진행안에는 문제나 실험이 없습니다.',
  wrongAnswers: '오답 풀이',
  hints: '힌트',
};
