import {
  type Cause,
  type Conflict,
  EXPERIMENT_FORMAT,
  LIMITS,
  LINK_LIMITS,
  type LinkProblem,
  type NameKind,
  NEVER,
  type Problem,
  type SettingLevel,
  type SettingRule,
  type Shape,
} from '@offset-zero/sim';
import { formatBytes, formatDuration, formatList, formatNumber } from '../format.ts';
import { withParticle } from '../korean.ts';
import type { ru } from './ru.ts';
import { type SyntaxSlip, syntaxSlip } from './syntax.ts';

const SLIPS: Record<SyntaxSlip, string> = {
  indent: '들여쓰기가 맞지 않습니다. 같은 수준의 항목은 같은 칸에서 시작해야 합니다.',
  tab: '들여쓰기에 탭이 있습니다. YAML에서는 공백만 쓸 수 있습니다.',
  unclosed: '이 줄이나 그 위에서 괄호나 따옴표를 닫지 않았거나 쉼표가 빠졌습니다.',
  colon: '“이름: 값” 형태여야 합니다. 들여쓰기와 콜론, 콜론 뒤의 공백을 확인하세요.',
  quote: '값이 YAML의 예약 문자로 시작합니다. 따옴표로 감싸세요.',
  escape: '큰따옴표 안의 “\\” 뒤에 올 수 없는 문자가 있습니다. “\\”를 두 번 쓰거나 작은따옴표를 쓰세요.',
  alias: '“*” 참조를 풀 수 없습니다. 앞에 “&” 앵커가 없거나, 자기 자신을 참조하거나, 너무 많이 반복됩니다.',
  documents: '파일 하나에는 실험 하나만 담을 수 있습니다. “---”와 그 아래를 지우세요.',
  other: 'YAML로 읽을 수 없습니다. 들여쓰기와 괄호, 따옴표를 확인하세요.',
};

const SHAPES: Record<Shape, string> = {
  mapping: '“이름: 값” 형태의 항목',
  list: '항목이 하나 이상인 목록',
  text: '따옴표로 감싼 텍스트',
  name: '영문자, 숫자, “.”, “_”, “-”로 된 이름',
  flag: 'true 또는 false',
  number: '숫자',
  'whole-number': '0 이상의 정수',
  'positive-number': '1 이상의 정수',
  duration: '500ms, 2s, 5m, 1h, 7d처럼 단위가 붙은 시간',
  'one-step': '“- wait: 2s” 같은 단계 하나',
  brokers: '브로커 수 또는 [{ id: 1, rack: a }] 같은 목록',
  controllers: '[11, 12, 13]이나 [{ id: 11, rack: a }] 같은 노드 ID 목록',
  'broker-target': '브로커 ID, ID 목록 또는 { rack: 이름 }',
  link: '[1, 2]처럼 서로 다른 브로커 ID 두 개',
  'heal-target': 'all, 브로커 ID 또는 [1, 2] 같은 ID 두 개',
  'seek-target': '오프셋, earliest 또는 latest',
  'feature-level': '0 또는 1',
  election: 'preferred 또는 unclean',
  query: 'partitions.orders-0.leader 같은 쿼리',
};

const CONFLICTS: Record<Conflict, string> = {
  'replicas-or-counts': 'replicas를 쓰거나 partitions와 replication.factor를 쓰세요. 함께 쓸 수는 없습니다.',
  'flush-or-every': 'flush와 every는 함께 쓸 수 없습니다.',
  'partition-needs-offset': '파티션을 지정한 커밋에는 offset도 있어야 합니다.',
  'size-of-tombstone': 'null 값은 size만큼 채울 수 없습니다.',
  'to-or-ago': 'seek에는 to와 ago 중 하나만 있어야 합니다.',
  'idempotence-needs-acks-all': 'enable.idempotence=true이면 acks=all이어야 합니다.',
  'idempotence-needs-retries': 'enable.idempotence=true이면 retries가 0보다 커야 합니다.',
  'idempotence-needs-five-in-flight': '멱등성 프로듀서의 max.in.flight.requests.per.connection은 5 이하여야 합니다.',
  'delivery-timeout-too-short': 'delivery.timeout.ms는 linger.ms와 request.timeout.ms의 합 이상이어야 합니다.',
  'transactions-need-idempotence':
    'transactional.id를 쓰려면 멱등 프로듀서여야 합니다. acks=all, 1 이상의 retries, enable.idempotence가 필요합니다.',
  'heartbeat-too-slow': '하트비트 간격은 세션 타임아웃보다 짧아야 합니다.',
  'offsets-topic-is-internal': '코디네이터가 관리하는 토픽입니다. 실험에서는 읽거나 파티션을 추가할 수 없습니다.',
  'needs-controllers':
    'active-controller를 쓰려면 controllers 필드가 필요합니다. 이 필드가 없으면 컨트롤러는 죽지 않습니다.',
  'active-controller-runs': '액티브 컨트롤러는 이미 실행 중입니다. 시작할 컨트롤러의 ID를 적어 주세요.',
  'one-node-one-rack': '이 노드는 브로커이기도 한데, 브로커 목록에는 다른 랙(rack)으로 적혀 있습니다.',
  'metadata-lost':
    '디스크를 잃은 컨트롤러의 표로, 커밋된 메타데이터가 없는 리더나 같은 에포크의 두 번째 리더가 선출되었습니다. 그 뒤의 Kafka 동작은 시뮬레이터가 다루지 않습니다.',
  'fetch-wait-above-lag-time': 'replica.fetch.wait.max.ms는 replica.lag.time.max.ms보다 클 수 없습니다.',
  'group-needs-one-topic-and-assignor':
    '같은 그룹의 컨슈머는 프로토콜과 할당 전략이 같아야 합니다. 서로 다른 토픽은 range와 roundrobin에서만 시뮬레이션합니다.',
  'classic-protocol-only': 'group.protocol=consumer에서는 브로커가 정하는 값이라 클라이언트가 이 설정을 거부합니다.',
};

const KINDS: Record<NameKind | SettingLevel, string> = {
  field: '필드',
  step: '단계',
  broker: '브로커',
  rack: '랙(rack)',
  topic: '토픽',
  producer: '프로듀서',
  consumer: '컨슈머',
  param: '매개변수',
  variant: '변형',
};

const number = (amount: number): string => formatNumber('ko', amount);

const LIMIT_TEXTS: Record<keyof typeof LIMITS, (limit: number) => string> = {
  fileCharacters: (limit) => `파일은 ${number(limit)}자까지 읽을 수 있습니다.`,
  brokers: (limit) => `브로커는 ${number(limit)}대까지 둘 수 있습니다.`,
  controllers: (limit) => `컨트롤러는 ${number(limit)}대까지 둘 수 있습니다.`,
  partitions: (limit) => `파티션은 모두 ${number(limit)}개까지 둘 수 있습니다.`,
  clients: (limit) => `프로듀서와 컨슈머는 각각 ${number(limit)}개까지 둘 수 있습니다.`,
  steps: (limit) => `단계와 조작은 합쳐서 ${number(limit)}개까지 쓸 수 있습니다.`,
  records: (limit) => `레코드는 ${number(limit)}건까지 보낼 수 있습니다.`,
  recordBytes: (limit) => `값은 ${number(limit)}바이트까지 쓸 수 있습니다.`,
  durationMs: (limit) => `시뮬레이션 시간은 ${formatDuration('ko', limit)}까지입니다.`,
  linkDelayMs: (limit) => `연결 지연은 ${formatDuration('ko', limit)}까지 줄 수 있습니다.`,
  // A page stops a run well before the engine's own limit, so the figure would mislead.
  events: () => '처리할 이벤트가 너무 많습니다. 레코드 수나 대기 시간을 줄이세요.',
  outcomeRows: (limit) => `결과는 ${number(limit)}행까지 담을 수 있습니다. 레코드나 mark를 줄이세요.`,
};

const perhaps = (nearest: string | undefined): string => (nearest === undefined ? '' : ` 혹시 “${nearest}”인가요?`);

function rule(setting: SettingRule): string {
  if (setting.kind === 'flag') return SHAPES.flag;
  if (setting.kind === 'id') return '영문자, 숫자, 점, 하이픈, 밑줄로 된 249자 이하의 이름';
  if (setting.kind === 'ratio') return '0 이상 1 이하의 수';
  if (setting.kind === 'choice') return formatList('ko', setting.choices, 'or');
  return `숫자로만 쓴 ${setting.min} 이상${setting.max === NEVER ? '' : ` ${setting.max} 이하`}의 정수`;
}

function cause(found: Cause): string {
  switch (found.code) {
    case 'syntax':
      return SLIPS[syntaxSlip(found)];
    case 'unsupported-format':
      return `지원하지 않는 형식(${found.found})입니다. 이 버전은 format: ${EXPERIMENT_FORMAT}만 읽습니다.`;
    case 'missing':
      return `“${found.name}” 필드가 빠졌습니다.`;
    case 'wrong-value':
      return `${withParticle(SHAPES[found.expected], '이/가')} 와야 합니다. ${found.found === 'null' ? '지금은 비어 있습니다.' : `지금 값: ${found.found}`}`;
    case 'unknown-name':
      return `“${found.name}” ${withParticle(KINDS[found.kind], '은/는')} 없습니다.${perhaps(found.nearest) || (found.valid ? ` 쓸 수 있는 이름: ${found.valid.join(', ')}.` : ' 먼저 선언하세요.')}`;
    case 'unknown-setting':
      return found.belongsTo
        ? `${withParticle(`“${found.name}”`, '은/는')} ${KINDS[found.level]} 설정이 아니라 ${KINDS[found.belongsTo]} 설정입니다.`
        : `${withParticle(`“${found.name}”`, '은/는')} 시뮬레이터가 다루는 ${KINDS[found.level]} 설정이 아닙니다.${perhaps(found.nearest)}`;
    case 'wrong-setting-value':
      return `${found.name}에는 ${rule(found.rule)}만 쓸 수 있습니다(지금 값: ${found.found}).${perhaps(found.nearest)}`;
    case 'repeated':
      return `${withParticle(`“${found.name}”`, '이/가')} 두 번 나옵니다.`;
    case 'no-such-partition':
      return `“${found.topic}” 토픽에는 ${found.partition}번 파티션이 없습니다. 마지막 파티션은 ${found.count - 1}번입니다.`;
    case 'partitions-only-grow':
      return `“${found.topic}” 토픽의 파티션은 이미 ${found.count}개이고, 파티션 수는 늘릴 수만 있습니다.`;
    case 'factor-above-brokers':
      return `복제 계수(${found.factor})가 클러스터의 브로커 수(${found.brokers})보다 큽니다.`;
    case 'conflict':
      return CONFLICTS[found.conflict];
    case 'over-limit':
      return `한도를 넘었습니다. ${LIMIT_TEXTS[found.limit](LIMITS[found.limit])}`;
  }
}

function place({ line, path }: Problem): string {
  return [line === undefined ? '' : `${line}번째 줄`, path.join('.')].filter(Boolean).join(', ');
}

function problem(found: Problem): string {
  return [place(found), cause(found)].filter(Boolean).join(': ');
}

function link(found: LinkProblem): string {
  switch (found.code) {
    case 'damaged':
      return '링크가 손상되었거나 중간에 잘렸습니다. 링크 전체를 다시 복사하거나 실험을 파일로 받으세요.';
    case 'too-large':
      return `실험이 너무 커서 링크에 담을 수 없습니다. 한도는 ${number(LINK_LIMITS.characters)}자, 압축 전 ${formatBytes('ko', LINK_LIMITS.unpackedBytes)}, 분기 ${LINK_LIMITS.branches}개입니다. 파일로 주고받으세요.`;
    case 'newer-version':
      return `더 새로운 버전의 강좌에서 만든 링크입니다(링크 형식 ${found.version}). 페이지를 새로 고치거나 링크를 만든 사이트에서 여세요.`;
    case 'invalid-experiment':
      return `링크에 담긴 실험을 실행할 수 없습니다. ${found.problems.slice(0, 3).map(problem).join(' ')}`;
  }
}

export const ko: typeof ru = {
  cause,
  rule,
  link,
  conflict: (conflict) => CONFLICTS[conflict],
  encoding: (line, encoding) => `${line}번째 줄이 ${encoding} 텍스트가 아닙니다. 파일을 UTF-8로 저장한 뒤 다시 여세요.`,
};
