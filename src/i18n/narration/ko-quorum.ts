import { formatDuration } from '../format.ts';
import type { ruQuorum } from './ru-quorum.ts';

const time = (ms: number): string => formatDuration('ko', ms);
const controllers = (...ids: readonly number[]): string => `${ids.join(', ')}번 컨트롤러`;
const offsets = (from: number, to: number): string => `오프셋 ${to - from === 1 ? from : `${from}~${to - 1}`}`;

export const koQuorum: typeof ruQuorum = {
  'controller-down': (f) =>
    controllers(f.controller) +
    {
      stop: '가 종료되었습니다.',
      kill: '의 프로세스가 죽습니다.',
      'power-off': '의 전원이 나갑니다. 메타데이터 로그는 이미 디스크에 있습니다.',
      wipe: '가 고장 나면서 메타데이터 로그 사본도 잃습니다.',
      'fatal-error':
        '가 오류로 종료합니다. 다른 컨트롤러는 아직 이 노드를 리더로 아는데, 디스크를 잃어 그런 기록이 없기 때문입니다.',
      'registration-timeout': '도 브로커와 같은 프로세스여서 함께 종료합니다.',
    }[f.how],
  'controller-up': (f) =>
    `${controllers(f.controller)}가 시작되었습니다. ${f.logEndOffset > 0 ? `디스크에 남은 에포크는 ${f.epoch}, 로그 끝 오프셋은 ${f.logEndOffset}입니다` : '디스크는 비어 있습니다'}.`,
  'controller-isolated': (f) => `${controllers(f.controller)}가 다른 모든 노드에서 고립됩니다.`,
  'controller-reconnected': (f) => `${controllers(f.controller)}의 고립이 풀립니다.`,
  'pre-vote-started': (f) =>
    `${
      {
        'leader-silent': '쿼럼 리더의 응답이 끊겨',
        'leader-resigned': '쿼럼 리더가 물러나',
        'no-leader': '기다려도 쿼럼 리더가 없어',
      }[f.reason]
    } ${controllers(f.controller)}가 자신에게 투표해 줄지 먼저 묻습니다(pre-vote).`,
  'pre-vote-failed': (f) =>
    `${controllers(f.controller)}는 필요한 ${f.needed}표 가운데 ${f.granted}표만 얻었습니다. 에포크는 올리지 않고 계속 묻습니다.`,
  'vote-requested': (f) =>
    `${controllers(f.controller)}가 에포크 ${f.epoch}에서 자신에게 투표하고 다른 컨트롤러에 표를 요청합니다.`,
  'vote-granted': (f) => `${controllers(f.controller)}가 에포크 ${f.epoch}에서 ${f.candidate}번에 투표합니다.`,
  'controller-elected': (f) =>
    `${controllers(f.controller)}가 ${f.votes.join(', ')}번의 표로 에포크 ${f.epoch}의 쿼럼 리더가 됩니다.`,
  'controller-activated': (f) =>
    `${controllers(f.controller)}가 로그로 상태를 복원하고 액티브 컨트롤러가 됩니다. 브로커 세션(${time(f.sessionTimeoutMs)})은 처음부터 다시 셉니다.`,
  'controller-resigned': (f) =>
    `${controllers(f.controller)}가 ${
      {
        'no-majority': '과반과 연락이 끊겨',
        shutdown: '종료를 앞두고 다른 컨트롤러에 알린 뒤',
        'newer-epoch': '새 에포크가 시작된 것을 알고',
      }[f.reason]
    } 쿼럼 리더에서 물러납니다.`,
  'metadata-appended': (f) =>
    `${controllers(f.controller)}가 결정을 메타데이터 로그에 씁니다(${offsets(f.from, f.to)}). 과반이 저장해야 효력이 생깁니다.`,
  'metadata-committed': (f) =>
    `과반(${controllers(...f.holders)})이 저장해 메타데이터 로그가 오프셋 ${f.to} 앞까지 커밋됩니다.`,
  'metadata-truncated': (f) =>
    `${controllers(f.controller)}가 메타데이터 로그에서 커밋되지 않은 끝부분(${offsets(f.to, f.from)})을 버립니다. 이 레코드는 효력이 생긴 적이 없습니다.`,
  'controller-found': (f) => `${f.broker}번 브로커가 액티브 컨트롤러가 ${f.controller}번임을 알게 됩니다.`,
  'admin-timed-out': (f) => `${f.step} 명령에 ${time(f.timeoutMs)} 동안 액티브 컨트롤러의 응답이 없습니다.`,
  'shutdown-timed-out': (f) =>
    `${f.broker}번 브로커가 컨트롤러의 허락을 ${time(f.timeoutMs)} 동안 기다리다가 허락 없이 종료합니다.`,
  'no-active-controller': () => '지금은 액티브 컨트롤러가 없어 이 단계가 액티브 컨트롤러에는 적용되지 않습니다.',
};
