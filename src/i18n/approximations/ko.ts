import type { ru } from './ru.ts';

export const ko: typeof ru = {
  mayDiffer: '실제 Kafka는 다를 수 있습니다.',
  approximations: {
    'zero-linger': '실제 클라이언트는 linger.ms=0이어도 연달아 보낸 레코드를 여기보다 큰 배치로 묶습니다.',
    'empty-leader':
      '디스크가 빈 브로커가 여기서는 곧바로 선출됐지만, Kafka에서는 파티션이 더 오래 리더 없이 남을 수 있습니다.',
    'slow-voter': '시뮬레이터의 쿼럼은 지연이 1초 이상인 연결을 끊긴 연결로 칩니다.',
    'unheard-metadata':
      '실행 중인 브로커가 모두 쿼럼과 끊겼습니다. 여기에는 쿼럼의 결정이 나오지만, 실제 브로커는 이전 리더와 ISR을 알려 줍니다.',
    'producer-id':
      '프로듀서가 컨트롤러 없이 새 ID를 받았습니다. 실제 브로커는 받아 둔 ID가 없으면 프로듀서를 기다리게 합니다.',
  },
};
