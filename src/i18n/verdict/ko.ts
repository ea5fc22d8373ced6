import { MOST_MOVES } from '@offset-zero/sim';
import type { ru } from './ru.ts';

export const ko: typeof ru = {
  runGives: '정답',
  extra: '잘못 고름',
  missing: '빠뜨림',
  something: { extra: '잘못 고른 것이 있습니다', missing: '빠뜨린 것이 있습니다' },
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
  rewound:
    '실행을 과제의 시작 시점으로 되돌렸습니다. 동작은 화면에 보이는 시점에 실행되고, 그 뒤에 했던 동작은 취소됩니다.',
  damage: {
    lost: '불필요한 조작 때문에 레코드가 유실됐습니다.',
    duplicated: '불필요한 조작 때문에 로그에 중복이 생겼습니다.',
    reordered: '불필요한 조작 때문에 레코드 순서가 뒤바뀌었습니다.',
    skipped: '불필요한 조작 때문에 컨슈머가 레코드를 건너뛰었습니다.',
    'read-twice': '불필요한 조작 때문에 레코드를 두 번 읽었습니다.',
    unavailable: '불필요한 조작 때문에 레코드를 읽을 수 없게 됐습니다.',
    failed: '불필요한 조작 때문에 전송이 실패했습니다.',
    'left-broken': '불필요한 조작 때문에 브로커가 내려가거나 연결이 끊긴 채로 남았습니다.',
    'out-of-sync': '불필요한 조작 때문에 복제본이 ISR 밖에 남았습니다.',
    uncommitted: '불필요한 조작 때문에 그룹에 커밋된 오프셋이 없어, 재시작하면 읽던 위치를 찾지 못합니다.',
  },
  refusal: {
    setting: '이 과제에서는 바꿀 수 없는 설정입니다.',
    action: '이 과제에서는 쓸 수 없는 동작입니다.',
    'too-early': '과제가 시작되는 시점부터만 조작할 수 있습니다.',
    'too-many-moves': `조작은 ${MOST_MOVES}회까지 할 수 있습니다.`,
    impossible: 'Kafka가 받아들이지 않는 설정과 동작의 조합입니다.',
  },
};
