import type { ru } from './ru.ts';

export const ko: typeof ru = {
  embed: '임베드',
  code: '위키, 블로그 등에 붙여 넣을 코드',
  copyCode: '코드 복사',
  codeCopied: '코드를 복사했습니다.',
  copyByHand: '브라우저가 클립보드 접근을 막았습니다. 선택된 코드를 직접 복사하세요.',
  copyLink: '장면 링크 복사',
  download: 'HTML 내려받기',
  saved: '장면 전체가 파일 하나에 들어 있습니다. 네트워크 없이도 열립니다.',
  local: '강좌가 이 컴퓨터에서 실행 중이라 다른 사람은 코드와 링크를 열 수 없습니다. HTML 파일을 보내세요.',
  theme: '테마',
  themes: { auto: '독자 설정대로', light: '밝게', dark: '어둡게' },
  preview: '임베드한 장면 미리 보기',

  course: 'Kafka 강좌',
  playground: '플레이그라운드',
  needsScripts: '장면을 실행하려면 JavaScript가 켜진 브라우저에서 여세요.',
  problems: {
    none: '이 주소에는 장면이 없습니다. 강좌의 장면에서 ‘자세히’를 열고 ‘임베드’를 누르세요.',
    damaged: '장면 링크가 손상됐거나 잘렸습니다. 링크 전체를 다시 복사하세요.',
    'too-large': '임베드하기에는 장면이 너무 큽니다. 레코드, 단계, 글을 줄여 주세요.',
    'newer-version': '더 새로운 버전의 강좌에서 만든 장면입니다. 장면을 만든 사이트의 주소로 임베드하세요.',
    'invalid-experiment': '이 링크의 실험은 실행할 수 없습니다. 링크를 다시 만드세요.',
    undrawn: '고른 그림으로는 이 실험을 그릴 수 없습니다. 장면에 다른 그림을 고르세요.',
  },
};
