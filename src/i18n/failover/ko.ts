import type { ru } from './ru.ts';

export const ko: typeof ru = {
  removed: '잘라 냄',
  question: (offset, epoch) => `${offset}번부터 주세요. 제 에포크는 ${epoch}입니다`,
  answer: (epoch, endOffset) => `${epoch}번 에포크는 ${endOffset}번 앞에서 끝났습니다`,

  leaderless: '리더 없는 저장소',
  node: (id) => `노드 ${id}`,
  down: '다운',
  caughtUp: '스스로 복구',
  stale: '낡은 값',
  asked: '조회됨',
  repaired: '읽다가 복구',
  readAsks: '리더 없는 저장소가 읽을 노드',
};
