import type { ru } from './ru.ts';

export const ko: typeof ru = {
  label: 'YAML로 쓴 실험',
  hint: '주석과 쓰다 만 내용은 브랜치별로 이 브라우저에 보관됩니다. 주석은 파일에는 들어가지만 링크에는 들어가지 않습니다.',
  apply: '적용',
  discard: '수정 취소',
  bringBack: '수정 되살리기',
  states: { same: '현재 실험과 같습니다.', ready: '오류가 없습니다. 적용할 수 있습니다.', applied: '적용했습니다.' },
  mistakes: (count) => `오류가 ${count}개 있습니다.`,
  place: (line, column) => `${line}행 ${column}열`,
  more: (count) => `${count}개가 더 있습니다.`,
  overtaken: '쓰다 만 내용입니다. 그사이 실험이 바뀌었습니다. 이 내용을 적용하거나, 수정을 취소해 현재 실험을 보세요.',
  notAnExperiment: '실험이 아니라 Kafka 설정이나 명령 출력입니다. ‘내 클러스터’ 버튼으로 가져오세요.',
  secret: '비밀번호가 들어 있는 것 같아서 이 내용은 브라우저에 보관하지 않습니다.',
  lostVariants: (names) =>
    `variants에서 뺀 항목: ${names.join(', ')}. 해당 파라미터로 바꾸던 대상이 이제 실험에 없습니다.`,
  claims: {
    count: (count) => `expect의 조건 ${count}개가 맞지 않습니다. offset-zero run은 이 파일을 실패로 처리합니다.`,
    broken: (query, wanted, found) => `${query}: 기대한 값은 ${wanted}, 실행 결과는 ${found}입니다.`,
    unknown: (part, nearest) =>
      `실행 결과에 ‘${part}’ 항목이 없습니다.${nearest === undefined ? '' : ` 가장 비슷한 이름은 ‘${nearest}’입니다.`}`,
    bounds: {
      is: (value) => value,
      not: (value) => `${value} 이외의 값`,
      min: (value) => `${value} 이상`,
      max: (value) => `${value} 이하`,
    },
  },
  file: {
    open: '파일 열기',
    save: '파일로 저장',
    saveApplied: '수정 전 내용으로 저장',
    withEdits: '아직 적용하지 않은 수정까지, YAML 탭의 내용 그대로입니다.',
    saved: (name) => `${name} 파일을 내려받았습니다.`,
    refused: (name) => `${name} 파일을 열지 못했습니다`,
    unreadable: '파일을 읽을 수 없습니다.',
    mend: '편집기에서 고치기',
  },
};
