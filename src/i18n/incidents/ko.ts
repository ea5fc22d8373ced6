import type { ru } from './ru.ts';

export const ko: typeof ru = {
  symptoms: '온콜 화면',
  alerts: '알림',
  noAlerts: '울리는 알림 없음',
  producer: '프로듀서 애플리케이션 로그',
  log: '리더의 로그에 있는 레코드',
  consumer: '컨슈머가 처리한 레코드',
  earlier: (duration) => `${duration} 전`,
  running: (brokers) => `실행 중인 브로커: ${brokers}`,
  folds: { fix: '원인을 찾았다면 고쳐 보기', 'post-mortem': '포스트모템 읽기' },
};
