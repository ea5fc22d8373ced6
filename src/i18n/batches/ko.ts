import type { ru } from './ru.ts';

export const ko: typeof ru = {
  producer: '프로듀서',
  broker: '브로커',
  brokerOff: '브로커 꺼짐',
  returned: (count) => `반환된 호출 ${count}번`,
  blocked: 'send()가 메모리를 기다리는 중',
  waiting: '대기',
  waited: '기다린 시간',
  fill: (used, all) => `${used} / ${all}`,
  requests: () => '번 요청',
  longestWait: '최대 대기',
  legendRecord: 'send() 호출',
  legendRequest: '배치 출발',
  record: '레코드',
  written: '저장됨',
  refusedBy: { producer: '프로듀서가 직접 거절', broker: '브로커가 거절' },
};
