import type { ru } from './ru.ts';

export const ko: typeof ru = {
  partitionCount: '파티션 수',
  sent: '보낸 순서',
  topic: (name) => `${name} 토픽`,
  partition: (index) => `${index}번 파티션`,
  reader: (name) => `${name} 컨슈머`,
  asSent: '보낸 순서 그대로',
  mergedOtherwise: '키별 순서만 유지',
  keyOrderBroken: '키별 순서도 깨짐',
  overtook: '먼저 보낸 레코드를 앞지름',
};
