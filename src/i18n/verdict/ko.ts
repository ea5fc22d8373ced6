import { MOST_MOVES } from '@offset-zero/sim';
import type { ru } from './ru.ts';

export const ko: typeof ru = {
  runGives: '정답',
  extra: '잘못 고름',
  missing: '빠뜨림',
  answerAgain: '다시 답하기',
  showAnswer: '정답 보기',
  tryAnother: '다른 조건으로 풀기',
  fromTheRun: '사건을 누르면 그 시점으로 이동합니다',
  searching: '다른 장애를 탐색하는 중…',
  notSearched: '탐색을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
  againstPar(made, par) {
    if (made > par) return `${made}회 조작했습니다. ${par}회로도 풀 수 있습니다.`;
    return made < par ? `${made}회로, 출제자의 풀이보다 짧습니다.` : `기준인 ${made}회 만에 풀었습니다.`;
  },
  refusal: {
    setting: '이 과제에서는 바꿀 수 없는 설정입니다.',
    action: '이 과제에서는 쓸 수 없는 동작입니다.',
    'too-early': '과제가 시작되는 시점부터만 조작할 수 있습니다.',
    'too-many-moves': `조작은 ${MOST_MOVES}회까지 할 수 있습니다.`,
    impossible: 'Kafka가 받아들이지 않는 설정과 동작의 조합입니다.',
  },
};
