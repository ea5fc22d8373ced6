import type { ru } from './ru.ts';

export const ko: typeof ru = {
  label: 'YAML로 쓴 실험',
  hint: '주석과 쓰다 만 내용은 이 브라우저에 보관됩니다. 주석은 파일에는 들어가지만 링크에는 들어가지 않습니다.',
  apply: '적용',
  discard: '수정 취소',
  bringBack: '수정 되살리기',
  states: { same: '현재 실험과 같습니다.', ready: '오류가 없습니다. 적용할 수 있습니다.', applied: '적용했습니다.' },
  mistakes: (count) => `오류가 ${count}개 있습니다.`,
  place: (line, column) => `${line}행 ${column}열`,
  more: (count) => `${count}개가 더 있습니다.`,
  overtaken: '쓰다 만 내용입니다. 그사이 실험이 바뀌었습니다. 이 내용을 적용하거나, 수정을 취소해 현재 실험을 보세요.',
  notAnExperiment: '실험이 아니라 Kafka 설정이나 명령 출력입니다. ‘내 클러스터’ 버튼으로 가져오세요.',
  notKept: {
    secret: '비밀번호가 들어 있는 것 같아서 이 내용은 브라우저에 보관하지 않습니다.',
    storage: '브라우저에 이 내용을 보관할 수 없습니다. 페이지를 닫기 전에 파일로 저장하세요.',
  },
  file: {
    open: '파일 열기',
    save: '파일로 저장',
    saveUnfinished: '쓰다 만 내용 저장',
    saved: (name) => `${name} 파일을 내려받았습니다.`,
    refused: (name) => `${name} 파일을 열지 못했습니다`,
    unreadable: '파일을 읽을 수 없습니다.',
    inEditor: '파일 내용을 텍스트 편집기에 넣어 두었으니 거기서 고칠 수 있습니다.',
  },
};
