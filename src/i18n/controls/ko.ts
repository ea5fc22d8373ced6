import type { ru } from './ru.ts';

export const ko: typeof ru = {
  actions: {
    send: '레코드 보내기',
    stop: '브로커 정상 종료',
    kill: '브로커 강제 종료',
    'power-off': '전원 차단',
    wipe: '디스크 지우기',
    isolate: '브로커 고립',
    start: '브로커 시작',
    cut: '연결 끊기',
    slow: '연결 지연',
    heal: '네트워크 복구',
    elect: '리더 선출',
    'drop-response': '응답 버리기',
    poll: '읽기',
    commit: '오프셋 커밋',
    close: '컨슈머 종료',
    crash: '컨슈머 강제 종료',
  },
  onNode: (label) => label.replace('브로커', '노드'),
  send: '보내기',
  controllerZones: '컨트롤러별 영역',
  replicasOf: (topic) => `${topic} 복제본을 둘 브로커`,
  refusals: {
    'settings-conflict': 'Kafka가 허용하지 않는 설정 조합이라 이전 값을 그대로 두었습니다.',
    'too-large': '이 페이지에서 돌리기에는 실험이 너무 커졌습니다. 조작을 취소하거나 처음부터 다시 시작하세요.',
  },
  mendAll: '모두 복구',
  invitation: '리더를 강제 종료하거나 고립시켜 보세요. 레코드가 유실될까요?',
};
