import type { ru } from './ru.ts';

export const ko: typeof ru = {
  label: 'Kafka의 구조와 강좌의 각 장',
  cluster: '클러스터',
  broker: (id) => `브로커 ${id}`,
  parts: {
    producer: ['프로듀서', '레코드를 보냅니다'],
    topic: ['토픽', '색칠한 한 줄이 로그 하나입니다'],
    copies: ['사본', '이웃 브로커의 흐린 줄입니다'],
    controller: ['컨트롤러', '브로커를 지켜봅니다'],
    operator: ['운영', '브로커를 몇 대, 어디에 둘까'],
    consumer: ['컨슈머', '저마다 책갈피를 두고 읽습니다'],
    whole: ['처음부터 끝까지', '유실도 중복도 없이'],
  },
};
