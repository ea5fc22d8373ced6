import type { ru } from './ru.ts';

export const ko: typeof ru = {
  routes: {
    newcomer: {
      title: 'Kafka가 처음입니다',
      summary: '첫 이벤트에서 시작해, 주문을 잃지도 두 번 결제하지도 않는 서비스까지 갑니다.',
    },
    interview: {
      title: '면접이 5일 남았습니다',
      summary: '날마다 레슨 몇 개를 보고, 그 범위의 질문에 소리 내어 답합니다.',
    },
    'on-call': {
      title: '온콜을 맡았습니다',
      summary: '기본을 아는 분을 위한 경로입니다. 무엇이 어떻게 고장 나는지 보고 장애 대응을 연습합니다.',
    },
  },
  stages: {
    basics: '기본',
    consumers: '컨슈머',
    storage: '저장과 복제',
    guarantees: '전달 보장',
    around: '브로커 주변',
    writes: '쓰기와 복제본',
    failures: '장애',
    maintenance: '유지 보수',
  },
  day: (number, stage) => `${number}일 차: ${stage}`,
  about: (duration) => `약 ${duration}`,
  left: (duration) => `약 ${duration} 남음`,
  doneOf: (done, total) => `${total}개 중 ${done}개 완료`,
  steps: '전체 순서',
  start: '시작하기',
  continue: '이어서',
  finished: '경로를 마쳤습니다',
  done: '완료',
};
