import type { ru } from './ru.ts';

export const ko: typeof ru = {
  solvedOf: (solved, total) => `${total}문제 중 ${solved}문제 해결`,
  states: {
    'first-try': '한 번에 해결',
    'with-help': '힌트로 해결',
    'after-mistake': '다시 풀어 해결',
    missed: '아직 못 풂',
    untried: '시작 전',
  },
  unreadable: (count) =>
    `${count}문제의 기록이 손상됐거나 더 새로운 버전에서 저장되어 읽지 못했습니다. 브라우저에서 지우지는 않았습니다.`,
  review: '복습할 문제',
  nothingToReview: '아직 없습니다. 틀린 문제가 여기에 모입니다.',
  due: '복습할 때',
  dueIn: (duration) => `${duration} 뒤`,
  export: '파일로 내보내기',
  import: '파일에서 가져오기',
  imported: (count) => `${count}문제의 기록을 가져왔습니다.`,
  unsaved: (count) => `${count}문제의 기록을 브라우저에 저장하지 못했습니다. 파일을 지우지 마세요.`,
  refused: (file, cause) => `‘${file}’ 파일을 가져오지 못했습니다. ${cause}. 기존 기록은 그대로입니다.`,
  problems: {
    'too-large': '1MB를 넘습니다',
    'not-progress': '이 강의의 학습 기록 파일이 아니거나 중간에 잘렸습니다',
    newer: '더 새로운 버전의 강의에서 저장한 파일입니다',
  },
  damagedEntry: (quiz) => `${quiz} 문제의 기록이 손상됐습니다`,
};
