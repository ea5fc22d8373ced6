import {
  type ClientKind,
  DRAWN,
  type ForeignFormat,
  IMPORT_LIMITS,
  type ImportCause,
  type ImportRemark,
  type ListingRemark,
  SERVED_BY,
  type ServingInput,
} from '@offset-zero/sim';
import { formatNumber } from '../format.ts';
import { problemMessages } from '../problems/index.ts';
import type { ru } from './ru.ts';

const MOST_BROKERS_NAMED = 12;

const n = (count: number): string => formatNumber('ko', count);

const LIMITS: Record<keyof typeof IMPORT_LIMITS, (limit: string) => string> = {
  files: (limit) => `파일 ${limit}개`,
  characters: (limit) => `${limit}자`,
  lines: (limit) => `${limit}줄`,
  partitions: (limit) => `파티션 ${limit}개`,
  producers: (limit) => `프로듀서 ${limit}개`,
};

const LISTING: Record<ListingRemark, string> = {
  'isr-shrunk': '지금은 ISR에서 빠진 복제본이 있지만, 실험은 모두 동기화된 상태에서 시작합니다',
  'no-leader': '지금은 리더가 없는 파티션이 있지만, 실험은 모든 브로커가 정상인 상태에서 시작합니다',
  'other-leader': '지금 리더는 첫 번째 복제본이 아니지만, 실험에서는 첫 번째 복제본이 리더입니다',
  reassigning: '복제본을 재할당하는 중이어서 재할당이 끝난 뒤의 구성을 썼습니다',
  observers: '옵저버(observer) 복제본은 제외했습니다',
  'being-deleted': '삭제 예정인 토픽은 제외했습니다',
  'partitions-missing': '출력에 토픽의 파티션이 일부만 있습니다',
  'configs-unknown': '“Configs:” 줄이 없어서 토픽 자체의 설정을 알 수 없습니다',
};

const DESCRIBE = 'kafka-topics.sh --describe 출력을';

const SERVING: Record<ServingInput, string> = {
  producer: 'producer.properties 파일이나 애플리케이션 로그의 “ProducerConfig values:” 부분을',
  listing: DESCRIBE,
  'unedited-listing': `${DESCRIBE} 고치지 말고 그대로`,
  'api-versions': 'kafka-broker-api-versions.sh 출력을',
};

const FOREIGN: Record<ForeignFormat, string> = {
  terraform: `Terraform 파일은 읽지 않습니다. ${DESCRIBE} 넣어 주세요.`,
  helm: `Helm의 values 파일과 템플릿은 읽지 않습니다. ${DESCRIBE} 넣어 주세요.`,
  script: `토픽을 만드는 스크립트를 해석할 수 없습니다. ${DESCRIBE} 넣어 주세요.`,
  operator: `Kubernetes 오퍼레이터는 Strimzi만 읽습니다. ${DESCRIBE} 넣어 주세요.`,
  compose:
    '다른 파일을 포함하거나 값을 초기화하는 Compose 파일은 합치지 않습니다. docker compose config 출력을 넣어 주세요.',
  kustomize:
    '이 Kustomization은 리소스를 바꾸거나, 넣지 않은 파일을 가리킵니다. “kubectl kustomize”의 출력을 넣어 주세요.',
  redpanda: 'Redpanda는 복제 방식이 Kafka와 달라서 시뮬레이터가 다루지 않습니다. 프로듀서 설정만 넣어 주세요.',
};

const CLIENT_DEFAULTS: Record<Exclude<ClientKind, 'java'>, string> = {
  librdkafka: 'librdkafka 설정입니다. enable.idempotence=true 설정이 없으면 멱등성이 꺼져 있습니다.',
  connect: 'Connect는 producer.enable.idempotence=true 설정이 없으면 멱등성을 끕니다.',
  'cloud-stream': 'acks 설정이 없습니다. 이때 Spring Cloud Stream 바인더는 acks=1로 보냅니다.',
  quarkus: 'acks 설정이 없습니다. 이때 Quarkus의 Kafka 커넥터는 acks=1로 보냅니다.',
};

function cause(found: ImportCause): string {
  switch (found.code) {
    case 'empty':
      return '내용이 없습니다.';
    case 'unrecognised':
      return 'kafka-topics.sh --describe 출력도, 브로커나 프로듀서 설정도 찾지 못했습니다.';
    case 'experiment-file':
      return '실험 파일입니다. ‘예제와 파일’에서 열거나 텍스트 편집기에 붙여 넣으세요.';
    case 'not-text':
      return '텍스트 파일이 아닙니다.';
    case 'no-partitions':
      return '이 토픽의 파티션 줄이 하나도 없습니다. kafka-topics.sh --describe 출력 전체를 붙여 넣으세요.';
    case 'over-limit':
      return `한 번에 ${LIMITS[found.limit](n(IMPORT_LIMITS[found.limit]))}까지 가져올 수 있습니다. 필요한 부분만 남겨 주세요.`;
    case 'broken-row':
      return `“${found.field}:” 항목이 없거나 잘렸거나 깨졌습니다. 이 줄을 다시 복사해 주세요.`;
    case 'listed-twice':
      return `${found.partition} 파티션이 앞에서 다른 복제본으로 이미 나왔습니다. 한 클러스터의 출력 하나만 남겨 주세요.`;
    case 'wrong-value':
      return `${found.name} 값이 잘못되었습니다. 쓸 수 있는 값: ${problemMessages.ko.rule(found.rule)}.`;
    case 'wrong-rack':
      return 'broker.rack 값은 글자, 숫자, “._-/:”로 된 짧은 이름이어야 합니다. 줄 끝에 “\\” 문자가 없는지 확인하세요.';
    case 'placeholder':
      return `${found.name} 값이 변수입니다. 실제 값으로 바꿔 주세요.`;
    case 'rack-without-id':
      return '이 랙(rack)이 토픽 목록의 어느 브로커 것인지 알 수 없습니다. node.id 설정이나 kafka-broker-api-versions.sh 출력을 추가하세요.';
    case 'broken-yaml':
      return '올바른 YAML이나 JSON이 아닙니다. 템플릿이라면 값을 채운 뒤의 파일을 넣어 주세요.';
    case 'ambiguous-paste':
      return '이 설정이 두 파일 중 어느 쪽 것인지 알 수 없습니다. 파일을 따로 넣거나 사이에 “---” 줄을 넣어 주세요.';
    case 'missing-file':
      return '설정을 가져오는 파일이나 ConfigMap이 입력에 없습니다. 함께 넣거나, docker compose config 또는 kubectl get configmap NAME -o yaml 출력을 넣어 주세요.';
    case 'two-clusters':
      return '다른 Kafka 클러스터의 리소스입니다. 한 번에 클러스터 하나만 넣어 주세요.';
    case 'unread-setting':
      return `${found.setting === 'replicas' ? '복제본 목록' : `${found.setting} 설정`}이 읽을 수 없는 형태로 적혀 있습니다. 대신 ${SERVING[SERVED_BY[found.setting]]} 넣어 주세요.`;
    case 'foreign-format':
      return FOREIGN[found.format];
    case 'too-few-brokers':
      return `복제 계수는 ${found.factor}인데 브로커는 ${found.brokers}대뿐입니다. 브로커를 모두 넣거나 ${DESCRIBE} 넣어 주세요.`;
    case 'declared-twice':
      return `토픽 목록에 있는 ${found.topic} 토픽은 복제본 수나 설정이 다릅니다. 토픽 목록과 매니페스트 중 하나만 넣어 주세요.`;
    case 'two-racks':
      return `${found.broker}번 브로커에 이미 다른 랙이 지정되어 있습니다. 브로커 번호를 확인하세요.`;
    case 'too-many-copies':
      return `복제 계수가 ${found.factor}입니다. ${DRAWN.brokers}까지만 가져올 수 있습니다.`;
    case 'conflict':
      return `이 설정으로는 Kafka가 시작되지 않습니다. ${problemMessages.ko.conflict(found.conflict)}`;
  }
}

function remark(found: ImportRemark): string {
  switch (found.code) {
    case 'no-listing':
      return `토픽 목록이 없어서 브로커 설정대로 토픽 하나를 만들었습니다. 파티션 ${found.partitions}개, 복제 계수 ${found.factor}, 브로커 ${n(found.brokers)}대입니다.`;
    case 'producer-only':
      return '클러스터 정보가 없어서 흔히 권하는 구성을 썼습니다. 랙 세 곳에 복제본 세 개, min.insync.replicas=2입니다.';
    case 'no-broker-file':
      return '브로커 설정이 없어서 Kafka의 기본값을 썼습니다.';
    case 'no-producer':
      return '프로듀서 설정이 없어서 Java 클라이언트 기본값(acks=all, 멱등성 사용)을 썼습니다.';
    case 'older-listing':
      return '출력에 ELR이 없어서 클러스터에도 ELR이 없다고 보았습니다. 도구만 오래된 것이라면 Kafka 버전을 지정하세요.';
    case 'zookeeper':
      return 'ZooKeeper를 쓰는 브로커입니다. 시뮬레이터는 KRaft를 따르므로 리더 교체에 걸리는 시간이 다릅니다.';
    case 'default-acks':
      return 'acks 설정이 없어서 all로 보았습니다. 3.0 이전 Java 클라이언트의 기본값은 1입니다.';
    case 'controller-only':
      return '컨트롤러 전용 노드여서 컨트롤러가 읽는 설정만 가져왔습니다.';
    case 'consumer-settings':
      return '컨슈머 설정은 제외했습니다.';
    case 'transactions':
      return '트랜잭션은 __transaction_state 토픽을 알 수 있을 때 그 토픽의 장애만 검사합니다. 그 밖에는 멱등 프로듀서로 취급합니다.';
    case 'racks-unknown':
      return `${found.brokers.slice(0, MOST_BROKERS_NAMED).join(', ')}번${found.brokers.length > MOST_BROKERS_NAMED ? ' 등의' : ''} 브로커가 어느 랙(rack)에 있는지 몰라서 랙 장애를 반영할 수 없습니다. broker.rack이 있는 server.properties나 kafka-broker-api-versions.sh 출력을 추가하세요.`;
    case 'java-client':
      return '어떤 클라이언트의 설정인지 알 수 없어서 Java 클라이언트 기본값을 썼습니다. librdkafka라면 enable.idempotence=false 줄을 추가하세요.';
    case 'client-defaults':
      return CLIENT_DEFAULTS[found.client];
    case 'declared-topics':
      return '선언만 있는 토픽의 복제본은 Kafka가 하는 방식대로 브로커에 나누어 놓았습니다. 파일에 없는 토픽은 검사하지 않습니다.';
    case 'file-not-given':
      return '일부 설정을 가져오는 원본이 입력에 없습니다. 결과에 영향을 주는 설정은 거기에 없다고 가정했습니다.';
    case 'no-controller-file':
      return '컨트롤러 설정 파일이 없습니다. ELR이 켜져 있으면 컨트롤러의 min.insync.replicas 값이 클러스터 기본값이 되는데, 브로커의 값과 같다고 가정했습니다.';
    case 'controller-minimum':
      return `ELR이 켜져 있으면 컨트롤러의 min.insync.replicas 값(${found.used})이 클러스터 기본값이 되고, 브로커의 값(${found.other})은 적용되지 않습니다.`;
    case 'older-version':
      return '4.1 이전 버전의 Kafka여서 ELR이 꺼져 있다고 보았습니다.';
    case 'elr-stated':
      return `명령 출력에 따르면 ELR이 ${found.isOn ? '켜져' : '꺼져'} 있습니다.`;
    case 'elr-by-version':
      return `지정한 버전으로 만든 클러스터처럼 ELR이 ${found.isOn ? '켜져' : '꺼져'} 있다고 보았습니다.`;
    case 'elr-unknown':
      return 'ELR이 켜져 있는지 알 수 없어 실험에서는 켜 두었습니다. Kafka 버전을 지정하거나 kafka-features.sh describe 출력을 추가하세요.';
    case 'elr-decides':
      return 'ELR이 없으면 결과가 더 나쁠 수 있습니다. 가져올 때 Kafka 버전을 지정하거나 kafka-features.sh describe 출력을 추가하세요. 클러스터 설정에서 eligible.leader.replicas.version 값을 정해도 됩니다.';
    case 'fragile-quorum':
      return '노드 한 대나 랙(rack) 한 곳의 장애로 컨트롤러 쿼럼이 멈출 수 있습니다. 쿼럼이 돌아올 때까지는 페일오버가 없으므로 브로커 한 대만 더 고장 나도 쓰기가 멈출 수 있습니다. 투표자를 노드 세 대에, 영역이 있다면 세 영역에 나누어 두세요.';
    case 'quorum-unknown':
      return '파일만으로는 투표자를 알 수 없어 쿼럼은 탐색하지 않습니다. controller.quorum.voters나 모든 컨트롤러의 설정 파일을 추가하세요.';
    case 'voters-assumed':
      return `투표자 목록이 없어서, 입력에 있는 컨트롤러와 주소를 보고 투표자가 ${found.count}대라고 가정했습니다.`;
    case 'voters-unplaced':
      return `${found.voters.join(', ')}번 투표자가 어느 랙(rack)에 있는지 몰라서 각각 별도 노드에서 혼자 고장 난다고 가정했습니다. 컨트롤러 설정 파일에 broker.rack을 추가하세요.`;
    case 'ephemeral-storage':
      return '스토리지가 ephemeral이어서 파드를 교체하면 디스크의 데이터가 지워집니다. 이 검사는 멈춘 브로커의 디스크가 남아 있다고 봅니다.';
    case 'topics-missing':
      return `출력에 적힌 토픽 수보다 실제로 나온 토픽이 ${found.count}개 적습니다. 빠진 토픽은 검사하지 않습니다.`;
    case 'profile-left-out':
      return `“${found.profile}” 프로파일은 활성 상태가 아니어서 제외했습니다.`;
    case 'not-passed-on':
      return `Spring은 ${found.name} 설정을 클라이언트에 전달하지 않습니다. properties 아래에 Kafka의 설정 이름 그대로 적어야 합니다.`;
    case 'internal-left-out':
      return '사용자 토픽을 모두 그릴 수 있도록 Kafka 내부 토픽은 제외했습니다.';
    case 'broker-not-listed':
      return `토픽 목록에 ${found.broker}번 브로커의 복제본이 없습니다.`;
    case 'idempotence-off':
      return `이 ${found.because} 값 때문에 멱등성이 꺼집니다.${found.because.startsWith('max') ? ' 4.0 이상의 클라이언트는 이 값으로 시작되지 않습니다.' : ''}`;
    case 'repeated-key':
      return `${found.name} 설정이 ${found.earlierLine}번째 줄의 값을 덮어씁니다.`;
    case 'brokers-disagree':
      return `브로커마다 ${found.name} 값이 다릅니다. 모든 브로커에 ${found.other} 대신 ${found.kept} 값을 썼습니다.`;
    case 'not-in-listing':
      return `${found.name} 값은 파일에서 가져왔지만 토픽 목록에는 보이지 않습니다. 실행 중인 브로커에는 적용되지 않았을 수 있습니다.`;
    case 'tidied-value':
      return `${found.name} 값에 붙은 따옴표, 주석, 끝 문자를 떼고 읽었습니다. .properties 파일에서는 이것도 값의 일부가 됩니다.`;
    case 'placeholder-default':
      return `${found.name} 값이 변수여서 그 기본값을 썼습니다.`;
    case 'placeholder-unknown':
      return `${found.name} 값이 변수여서 제외했습니다.`;
    case 'swallowed-line':
      return `${found.name} 설정은 적용되지 않습니다. 윗줄 끝의 “\\” 때문에 이 줄이 다른 값의 일부가 됩니다.`;
    case 'misplaced':
      return `${found.name} 설정은 ${found.belongsTo === 'broker' ? '브로커' : '프로듀서'}용이어서 이 파일에서는 효과가 없습니다. 다른 파일의 내용이라면 “---” 줄로 나눠 주세요.`;
    case 'value-out-of-model':
      return `${found.name} 값이 시뮬레이터의 범위를 벗어나서 ${found.used} 값을 대신 썼습니다.`;
    case 'misspelt':
      return `Kafka는 여기서 ${found.name} 설정을 읽지 않습니다. ${found.nearest} 설정을 쓰려던 것인가요?`;
    case 'skipped-lines':
      return `이 줄을 비롯해 토픽도 설정도 없는 ${n(found.count)}줄을 건너뛰었습니다.`;
    default:
      return `${LISTING[found.code]}(${found.example}${found.count > 1 ? ` 외 ${n(found.count - 1)}개` : ''}).`;
  }
}

export const ko: typeof ru = {
  intro:
    '가지고 있는 것을 붙여 넣거나 끌어다 놓으세요. 셋 중 하나만 있어도 되고, 한꺼번에 넣어도 됩니다. Compose, Kubernetes, Strimzi, Spring, Quarkus, Connect, librdkafka 설정과 kcat -L 출력도 읽습니다.',
  privacy:
    '입력한 내용은 브라우저 밖으로 나가지 않고 저장되지도 않습니다. 브라우저는 거기서 읽어 낸 클러스터만 기억합니다. 비밀번호와 주소는 실험에 들어가지 않습니다.',
  gives: { listing: '토픽과 복제본의 위치', broker: '랙과 브로커 설정', producer: 'acks, 재시도, 멱등성' },
  kinds: { listing: '토픽', broker: '브로커', producer: '프로듀서' },
  version: {
    label: '클러스터를 처음 만든 Kafka 버전',
    options: { '': '파일을 보고 판단', '4.1': '4.1 이상', '4.0': '4.0 이하' },
  },
  paste: '명령 출력과 설정',
  pasted: '붙여 넣은 내용',
  pick: '파일 선택',
  orDrop: '또는 여기에 끌어다 놓기',
  example: '예제로 해 보기',
  clear: '비우기',
  remove: (file) => `${file} 빼기`,
  unreadable: (file) => `“${file}” 파일을 읽지 못했습니다. 폴더라면 그 안의 파일을 선택하세요.`,
  place: (file, line) => (line === undefined ? file : `${file} ${line}번째 줄`),
  reading: '읽는 중…',
  refused: '아직 가져올 수 없습니다',
  cause,
  remark,
  summary: (brokers, topics, partitions, producers) =>
    `브로커\u00a0${n(brokers)}대 · 토픽\u00a0${n(topics)}개 · 파티션\u00a0${n(partitions)}개 · 프로듀서\u00a0${producers}개`,
  read: '읽은 내용',
  warnings: '확인할 점',
  assumptions: '가정하거나 제외한 것',
  used: '반영한 설정',
  levels: { broker: '브로커', topic: '토픽', producer: '프로듀서' },
  unmodelled: '시뮬레이터가 다루지 않는 설정',
  unmodelledHint: '실험에 영향을 주지 않으며, 값은 버렸습니다.',
  more: (count) => `외 ${n(count)}개`,
  shapes: {
    title: '어떤 파티션을 볼까요?',
    hint: (brokers, partitions) =>
      `클러스터 전체를 그릴 수는 없습니다(브로커 ${brokers}대, 파티션 ${partitions}개까지). 복제본의 위치와 내구성 설정이 같은 파티션끼리 유형으로 묶었습니다. 고른 유형마다 첫 파티션 하나가 실험에 들어가고, 번호는 0부터 다시 매깁니다. 장애 탐색은 무엇을 고르든 모든 유형을 검사합니다.`,
    factor: (factor) => `복제본 ${factor}개`,
    racks: (spread) => {
      if (!spread) return '랙 정보 없음';
      return spread.length === 1 ? '랙 한 곳' : `랙별 ${spread.join('+')}`;
    },
    count: (partitions, topics) => `토픽 ${n(topics)}개의 파티션 ${n(partitions)}개`,
    internal: '내부 토픽',
    showMore: '더 보기',
    noneChosen: '유형을 하나 이상 고르세요.',
    tooMany: (brokers, partitions) =>
      `함께 그릴 수 없습니다(브로커 ${brokers}대, 파티션 ${partitions}개까지). 선택을 줄여 주세요.`,
  },
  open: '클러스터 열기',
};
