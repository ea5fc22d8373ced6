import type { BrokerFault, BrokerSpec, SendStep, TopicSpec } from '@offset-zero/sim';
import { formatBytes, formatDuration, formatList, formatNumber } from '../format.ts';
import { assignments, code, type NodeStep, replicaLists, sentTexts, type ToldStep } from '../quiz/step-parts.ts';
import type { ru } from './ru.ts';

const MOST_PLACEMENTS = 4;
const time = (ms: number): string => formatDuration('ko', ms);
const brokers = (ids: readonly number[]): string => `브로커 ${ids.join(', ')}`;
const between = (link: readonly number[]): string => `브로커 ${formatList('ko', link)} 사이의`;
const subject = (name: string): string => `${code(name)}{이/가}`;

const FAULTS: Record<BrokerFault, string> = {
  stop: '{을/를} 정상 종료합니다',
  kill: '의 프로세스가 죽습니다',
  'power-off': '의 전원이 나갑니다',
  wipe: '{이/가} 죽고 디스크도 잃습니다',
  start: '{을/를} 시작합니다',
  isolate: '{이/가} 다른 브로커와 컨트롤러로부터 고립됩니다(클라이언트 연결은 유지)',
};

function send(step: SendStep, isOnlyTopic: boolean): string {
  const { count = 1, key, value, partition, size, ageMs, aheadMs, everyMs, flush, headers } = step;
  const place = [!isOnlyTopic && code(step.to), partition !== undefined && `파티션 ${partition}`].filter(Boolean);
  const what = [
    value === null ? '툼스톤' : '레코드',
    count > 1 ? `${formatNumber('ko', count)}개` : value && sentTexts(step, 'value'),
  ];
  const main = [
    subject(step.by),
    place.length > 0 && `${place.join(' ')}에`,
    key === null ? '키 없이' : `키 ${sentTexts(step, 'key')}{으로/로}`,
    `${what.filter(Boolean).join(' ')}{을/를} 보냅니다`,
  ];
  const details = [
    count > 1 && value && `값 ${sentTexts(step, 'value')}`,
    size !== undefined && `${count > 1 ? '각' : '값 크기'} ${formatBytes('ko', size)}`,
    headers && `헤더 ${assignments(headers)}`,
    ageMs !== undefined && `타임스탬프는 ${time(ageMs)} 전`,
    aheadMs !== undefined && `타임스탬프는 ${time(aheadMs)} 뒤`,
    everyMs !== undefined && `백그라운드에서 ${time(everyMs)} 간격`,
    flush && count > 1 && '배치마다 하나씩',
  ].filter(Boolean);
  return main.filter(Boolean).join(' ') + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

function seekTarget({ to }: Extract<ToldStep, { type: 'seek' }>): string {
  if (typeof to === 'object') return `${time(to.agoMs)} 전`;
  return typeof to === 'number' ? `오프셋 ${to}` : to === 'earliest' ? '맨 앞' : '맨 끝';
}

function step(told: ToldStep, isOnlyTopic: boolean): string {
  switch (told.type) {
    case 'send':
      return send(told, isOnlyTopic);
    case 'poll': {
      const amount =
        told.max === undefined ? '읽을 수 있는 레코드를 모두' : `레코드를 최대 ${formatNumber('ko', told.max)}개`;
      return `${subject(told.by)} ${amount} ${told.process === false ? '가져오고, 아직 처리하지는 않습니다' : '읽습니다'}`;
    }
    case 'process':
      return `${subject(told.by)} 가져온 레코드를 처리합니다`;
    case 'consume':
      return `${subject(told.by)} 계속 읽기 시작합니다${told.everyMs > 0 ? ` (레코드당 ${time(told.everyMs)})` : ''}`;
    case 'commit':
      return told.offset === undefined
        ? `${subject(told.by)} 현재 위치를 커밋합니다`
        : `${subject(told.by)} 파티션 ${told.partition ?? 0}에 오프셋 ${told.offset}{을/를} 커밋합니다`;
    case 'stall':
      return `${subject(told.by)} ${time(told.forMs)} 동안 poll을 호출하지 않습니다`;
    case 'pause':
      return `${subject(told.by)} 그룹에 남은 채 읽기를 멈춥니다`;
    case 'close':
      return `${subject(told.by)} 정상 종료합니다`;
    case 'crash':
      return `컨슈머 ${subject(told.by)} 비정상 종료합니다`;
    case 'seek':
      return `${subject(told.by)} 파티션 ${told.partition}의 위치를 ${seekTarget(told)}{으로/로} 옮깁니다`;
    case 'cut':
      return `${between(told.link)} 연결이 끊깁니다`;
    case 'slow':
      return `${between(told.link)} 연결이 방향마다 ${time(told.delayMs)}씩 느려집니다`;
    case 'heal':
      if (told.target === 'all') return '모든 연결이 복구됩니다';
      return `${typeof told.target === 'number' ? `${told.target}번 브로커의` : between(told.target)} 연결이 복구됩니다`;
    case 'begin-transaction':
      return `${subject(told.by)} 트랜잭션을 시작합니다`;
    case 'commit-transaction':
      return `${subject(told.by)} 트랜잭션을 커밋합니다`;
    case 'abort-transaction':
      return `${subject(told.by)} 트랜잭션을 중단합니다`;
    case 'send-offsets':
      return `${subject(told.by)} ${code(told.of)}의 현재 위치를 트랜잭션에 추가합니다`;
    case 'crash-producer':
      return `프로듀서 ${subject(told.by)} 비정상 종료하고 새 인스턴스가 뜹니다`;
    case 'drop-response':
      return `${code(told.to)}에 갈 다음 응답이 네트워크에서 사라집니다`;
    case 'add-partitions':
      return `${code(told.topic)}의 파티션을 ${told.total}개로 늘립니다`;
    case 'alter':
      return `${code(told.topic)}의 설정을 ${assignments(told.settings)}{으로/로} 바꿉니다`;
    case 'reassign':
      return `${code(`${told.topic}-${told.partition}`)}의 ${told.replicas ? `복제본을 ${brokers(told.replicas)}로 재할당합니다` : '복제본 재할당을 취소합니다'}`;
    case 'elect':
      return `${code(`${told.topic}-${told.partition}`)}에서 ${told.election === 'unclean' ? '언클린' : '선호'} 리더 선출을 실행합니다`;
    default:
      return brokers(told.brokers) + FAULTS[told.type];
  }
}

function nodeStep(told: NodeStep, names: string[]): string {
  const who = names.join(', ');
  if (told.type === 'cut') return `${who} 사이의 연결이 끊깁니다`;
  if (told.type === 'slow') return `${who} 사이의 연결이 방향마다 ${time(told.delayMs)}씩 느려집니다`;
  if (told.type === 'heal') return `${who}${names.length > 1 ? ' 사이' : ''}의 연결이 복구됩니다`;
  return who + (told.type === 'isolate' ? '{이/가} 다른 모든 노드로부터 고립됩니다' : FAULTS[told.type]);
}

function controllers(voters: BrokerSpec[], brokerIds: number[]): string {
  const names = voters.map(({ id, rack }) => {
    const notes = [brokerIds.includes(id) && '브로커 겸용', rack !== null && `랙 ${code(rack)}`].filter(Boolean);
    return notes.length > 0 ? `${id}(${notes.join(', ')})` : id;
  });
  return `컨트롤러 쿼럼: ${names.join(', ')}. 처음에는 ${voters[0]?.id}번이 액티브`;
}

function topic({ name, replicas }: TopicSpec, brokerCount: number): string {
  const [first = []] = replicas;
  const head = `토픽 ${code(name)}: 파티션 ${replicas.length}개`;
  if (brokerCount === 1) return head;
  if (replicas.length === 1)
    return `${head}, 복제본은 ${brokers(first)}${first.length > 1 ? ` (리더 ${first[0]})` : ''}`;
  if (replicas.length > MOST_PLACEMENTS) return `${head}, 복제 계수 ${first.length}. 브로커: ${replicaLists(replicas)}`;
  const places = replicas.map((ids, index) => `${index}번은 ${brokers(ids)}`).join(' / ');
  return `${head} (${places}${first.length > 1 ? ', 맨 앞이 리더' : ''})`;
}

export const ko: typeof ru = {
  brokers: (count) => `브로커 ${count}대`,
  controllers,
  nodeStep,
  rack: (name, ids) => `랙(rack) ${code(name)}: ${brokers(ids)}`,
  topic,
  consumer: ({ name, group }) => `컨슈머 ${code(name)} (${group === name ? '단독 그룹' : `그룹 ${code(group)}`})`,
  step,
  after: (ms) => `${time(ms)} 뒤`,
  passes: (ms) => `${time(ms)}{이/가} 더 지납니다`,
};
