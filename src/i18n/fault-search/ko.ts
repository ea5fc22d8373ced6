import type { BrokerFaultKind, Fault } from '@offset-zero/sim';
import { isOfCommits } from '@offset-zero/sim';
import { formatDuration, formatNumber } from '../format.ts';
import { code } from '../quiz/step-parts.ts';
import type { ru } from './ru.ts';

const number = (count: number): string => formatNumber('ko', count);
const names = (list: readonly string[]): string => list.map(code).join(', ');
const faults = (count: number): string => (count === 0 ? '장애 없음' : `장애 ${count}개`);

const OF_BROKER: Record<BrokerFaultKind, string> = {
  stop: '를 정상 종료합니다',
  kill: '의 프로세스가 죽습니다',
  isolate: '가 클러스터에서 고립됩니다(클라이언트 연결은 유지)',
  'power-off': '의 전원이 나갑니다',
  wipe: '가 디스크를 잃습니다',
};

function fault(one: Fault): string {
  switch (one.on) {
    case 'broker':
      return `${one.broker}번 브로커${OF_BROKER[one.kind]}`;
    case 'controller':
      return `${one.controller}번 컨트롤러${one.kind === 'isolate' ? '가 클러스터에서 고립됩니다' : OF_BROKER[one.kind]}`;
    case 'rack':
      return `랙 ${code(one.rack)}의 ${one.kind === 'kill' ? '노드가 모두 죽습니다' : '전원이 나갑니다'}`;
    case 'link':
      return `${one.link[0]}번과 ${one.link[1]}번 브로커 사이의 연결이 끊깁니다`;
    case 'links':
      return `리더인 ${one.broker}번 브로커와 모든 팔로워의 연결이 끊깁니다`;
    case 'producer':
      return `프로듀서 ${code(one.producer)}에 가는 응답이 사라집니다`;
  }
}

export const ko: typeof ru = {
  intro:
    '무엇이, 어디서, 언제 고장 나는지를 바꿔 가며 장애 시나리오를 시뮬레이터에서 실행합니다. 짧은 것부터 시도하고, 피해 종류마다 처음 찾은 시나리오를 보여 줍니다.',
  mostFaults: '시나리오당 최대 장애 수',
  slowHint: '장애 3개를 끝까지 탐색하려면 몇 분이 걸립니다. 찾은 결과는 도중에도 바로 나옵니다.',
  exact: '정밀 탐색: 비슷한 상태도 건너뛰지 않기(훨씬 오래 걸림)',
  scope: '장애와 피해의 종류',
  kindsLabel: '장애',
  harmsLabel: '피해',
  kinds: {
    'drop-response': '응답 유실',
    stop: '정상 종료',
    kill: '프로세스 강제 종료',
    cut: '연결 끊김',
    isolate: '브로커 고립',
    'power-off': '전원 차단',
    wipe: '디스크 손실',
  },
  harms: { loss: '유실', duplicate: '중복', reorder: '순서 뒤바뀜', outage: '쓰기 중단' },
  start: '장애 탐색',
  again: '다시 탐색',
  cancel: '중지',

  searching: (length, most) => `장애 ${length}개짜리 시나리오를 탐색하는 중(최대 ${most}개)`,
  fixing: '같은 탐색을 견디는 설정을 찾는 중',
  schedulesRun: (count) => `실행한 시나리오 ${number(count)}개`,
  setsTried: (count) => `시도한 설정 조합 ${number(count)}개`,
  found: (count) => `피해가 생기는 시나리오를 ${number(count)}개 찾았습니다`,
  nothingFound: (count) => `탐색한 시나리오(장애 ${count}개까지)에서는 피해를 찾지 못했습니다`,
  notAProof:
    '보장은 아닙니다. 장애가 더 겹치거나, 시점이 다르거나, 시뮬레이터에 없는 일이 생기면 피해가 날 수 있습니다.',
  cancelled: '탐색을 도중에 중지했습니다.',
  unfinished: '작업 한도에 이르러 탐색을 끝내지 못했습니다.',
  failed: '탐색을 시작하지 못했습니다. 연결을 확인하고 다시 시도하세요.',
  stale: '화면의 클러스터나 설정이 바뀌었습니다. 아래는 바뀌기 전의 결과입니다.',
  beforeFix: (letter) =>
    `아래는 브랜치 ${letter}에 수정안을 적용하기 전의 결과입니다. 전체를 확인하려면 다시 탐색하세요.`,
  wholeCluster: '그리지 않은 부분까지, 가져온 클러스터 전체를 지금의 변경 내용과 함께 검사합니다.',
  shapeOf: (place, count) => `파티션 유형 ${count}개 중 ${place}번째`,
  shapesLeft: (count) => `파티션 유형 ${count}개는 탐색하지 않았고 표에도 없습니다.`,
  onlyPart: '링크에 들어 있던 클러스터 일부에 대한 결과일 뿐입니다.',
  skipsInternal: '표에 없는 Kafka 내부 토픽은 탐색하지 않았습니다.',
  assuming: (verdict, count) => `${verdict}(가정 ${count}개 전제)`,
  assumed: '파일에 없어서 가정한 것',
  undecided: 'ELR이 켜져 있는지에 따라 답이 달라지는데, 파일만으로는 알 수 없습니다',
  noAllClear: '안심할 수 없습니다. 찾은 피해는 없지만 약점이 남아 있습니다',
  gaps: '확인하지 못한 것',
  present: {
    title: '일부 파티션이 이미 쓰기를 받지 못합니다',
    heading: '토픽 목록을 뽑은 시점에 이미 멈춰 있던 것',
    item: ({ state, topic, partitions }) =>
      `${code(topic)}의 파티션 ${number(partitions.length)}개: ${state === 'offline' ? '리더가 없어 쓰지도 읽지도 못합니다' : 'ISR이 `min.insync.replicas`보다 작아 `acks=all` 쓰기가 거부됩니다'}.`,
  },
  refusals: {
    'no-topics': '탐색할 토픽이 없습니다. 먼저 토픽을 추가하세요.',
    'empty-scope': '장애와 피해를 하나 이상씩 고르세요.',
    'cluster-unreadable': '저장해 둔 클러스터를 읽을 수 없습니다. ‘내 클러스터’ 버튼으로 다시 가져오세요.',
  },
  overLimit: (limit, found, most) => {
    const what = {
      replicas: '파티션 하나의 복제본이',
      probes: '서로 다른 파티션과 프로듀서의 조합이',
      faults: '시나리오의 장애가',
      schedules: '시나리오가',
    };
    return `${what[limit]} ${number(found)}개입니다. 탐색은 ${number(most)}개까지만 다룹니다.`;
  },

  headline: {
    loss: '확인 응답을 받은 레코드가 유실됩니다',
    unconfirmed: '보냈다고 여긴 레코드가 유실됩니다',
    duplicate: '레코드가 로그에 두 번 들어갑니다',
    reorder: '키가 같은 레코드의 순서가 뒤바뀝니다',
    outage: '페일오버 시간이 지나도 쓰기가 실패합니다',
  },
  quorum: {
    harm: '쿼럼 장애로 쓰기 중단',
    headline: '컨트롤러 쿼럼에 장애가 나 쓰기가 실패합니다',
    need: ({ of, count }) =>
      of === 'nodes'
        ? `쿼럼에는 서로 다른 노드에서 도는 투표자 ${count}대가 필요합니다.`
        : `장애 뒤에도 과반수가 남도록 투표자를 영역 ${count}곳에 고르게 나누어 두어야 합니다.`,
  },
  transactions: {
    harm: '트랜잭션 중단',
    headline: '페일오버 시간이 지나도 프로듀서가 트랜잭션을 시작하지 못합니다',
  },
  commits: {
    harm: '오프셋 커밋 중단',
    headline: '페일오버 시간이 지나도 그룹이 오프셋을 커밋하지 못합니다',
    group: (name) => `그룹 ${code(name)}.`,
  },
  faultCount: faults,
  narrow: '타이밍에 민감',
  narrowHint: '시점이 정확히 맞아야 일어납니다. 지연 시간이 달라지면 재현되지 않을 수 있습니다.',
  where: ({ topic, partition, replicas, producer }) =>
    `파티션 ${code(`${topic}-${partition}`)}(브로커 ${replicas.join(', ')}), ${isOfCommits({ topic }) ? '그룹' : '프로듀서'} ${code(producer)}.`,
  alike: (topics) => `토픽 ${names(topics)}도 마찬가지입니다.`,
  fault,
  reasons: {
    'never-confirmed': '`acks=0`에서는 레코드가 브로커에 닿기도 전에 전송이 성공으로 처리됩니다.',
    'leader-alone': '`acks=1`이라 리더가 사본을 혼자 가진 상태에서 응답했습니다.',
    'isr-of-one': 'ISR에 리더뿐이어서 `acks=all`도 사본 하나로 충족되었습니다.',
    'shared-rack': '여러 복제본이 한 랙(rack)에 있어 함께 멈췄습니다.',
    'page-cache': '전원이 나갔을 때 레코드는 아직 페이지 캐시에만 있었습니다.',
    'disk-lost': '레코드가 있던 디스크를 잃었습니다.',
    'unclean-election': '언클린 리더 선출로 ISR 밖의 복제본이 리더가 되었습니다.',
    'last-known-leader':
      '믿을 수 있는 후보가 남지 않아 컨트롤러가 마지막 리더를 다시 뽑았는데, 그 브로커에는 이미 레코드가 없었습니다.',
    'last-in-isr':
      'ELR이 없어 컨트롤러가 ISR에 마지막으로 남은 복제본을 다시 뽑았는데, 그 브로커에는 이미 레코드가 없었습니다.',
    'elr-would-prevent': 'ELR을 켜면(Kafka 4.0 이상) 같은 탐색에서 이 유실이 나오지 않습니다.',
    'retry-appended': '확인 응답을 받지 못한 프로듀서가 배치를 다시 보냈고, 브로커는 재전송임을 알아보지 못했습니다.',
    'retry-overtaken': '앞 배치가 실패해 재전송되는 사이에 뒤 배치가 먼저 로그에 들어갔습니다.',
    'not-idempotent': '이를 막아 주는 멱등성이 꺼져 있습니다. 멱등성은 `acks=all`일 때만 동작합니다.',
    'below-minimum': 'ISR이 `min.insync.replicas`보다 작아 리더가 `acks=all` 쓰기를 거부합니다.',
    'no-leader': '리더로 뽑을 수 있는 복제본이 하나도 살아 있지 않습니다.',
    'not-answered': '파티션에 리더는 있지만, 지금 설정으로는 전송이 오류로 끝납니다.',
    'no-quorum': '브로커가 쓸 수 있는 컨트롤러 쿼럼이 없어 새 리더를 뽑지도, 고장 난 복제본을 ISR에서 빼지도 못합니다.',
    'voter-struck': '이 장애는 투표자에도 미칩니다. 컨트롤러가 장애 밖에 있었다면 쓰기는 이어졌을 것입니다.',
    'steady-controller':
      '이 실행의 컨트롤러는 고장 나지 않습니다. 클러스터의 실제 투표자를 넣으면 같은 단계라도 다르게 흘러갑니다.',
  },
  story: '일어난 순서',
  play: '실행 보기',

  table: {
    title: '토픽별 결과',
    topic: '토픽',
    faults,
    fix: '수정안',
    moreTopics: (count) => `외 ${number(count)}개`,
    partitions: (count, all) => `파티션 ${count < all ? `${number(all)}개 중 ` : ''}${number(count)}개`,
    shape: ({ factor, spread, minInsyncReplicas, uncleanElection }) => [
      `RF\u00a0${factor}`,
      `min\u00a0ISR\u00a0${minInsyncReplicas}`,
      ...(factor > 1 ? [spread ? `랙별\u00a0복제본\u00a0${spread.join('+')}` : '랙 정보 없음'] : []),
      ...(uncleanElection ? ['언클린 리더 선출'] : []),
    ],
    producer: (name) => `프로듀서 ${code(name)}.`,
    failing: (topics) => `이미 멈춘 파티션이 있습니다: ${topics}. 탐색은 정상 상태의 클러스터에서 시작했습니다.`,
    nothing: '피해를 찾지 못함',
    nothingNew: '같은 피해, 새로 찾은 것은 없음',
    searching: '찾는 중…',
    unsearched: '탐색을 끝내지 못함',
    remains: (harms) => `수정 후의 피해: ${harms.join(', ')}`,
    flushes: '쓸 때마다 플러시하므로 브로커가 눈에 띄게 느려집니다',
    details: '자세히',
    outageUpTo: (count) =>
      `쓰기 중단은 장애 ${count}개 이하로 생길 때만 피해로 봅니다. 장애가 많이 겹치면 어떤 클러스터든 멈추기 때문입니다.`,
  },

  fix: {
    whole: '이 탐색을 견디는 가장 작은 변경',
    partial: '피해를 일부만 막는 변경',
    none: '설정만으로는 막을 수 없습니다',
    noneHint: (tried) =>
      `설정 조합 ${number(tried)}개를 시도했지만 탐색을 견딘 것이 없습니다. 브로커나 랙을 늘리면 도움이 될 수 있습니다.`,
    cancelled: '설정 찾기를 중지했습니다.',
    cutShort: '작업 한도에 이르러 일부 조합은 시도하지 못했습니다.',
    survived: (count) => `바꾼 설정으로 같은 탐색을 하면 시나리오 ${number(count)}개에서 피해가 나오지 않습니다.`,
    remains: '설정을 바꿔도 다음 피해는 남습니다.',
    lowersMinimum:
      'min ISR을 낮추면 사본이 더 적어도 확인 응답이 나갑니다. 장애가 더 겹치면 유실로 이어질 수 있습니다.',
    moreRacks: '브로커나 랙을 늘리면 도움이 될 수 있습니다.',
    addsFlushes:
      '시뮬레이터에서는 플러시에 시간이 들지 않아 그 비용이 표에 나오지 않습니다. 실제 브로커는 로그에 쓸 때마다 fsync를 하므로 눈에 띄게 느려집니다.',
    unset: '설정 안 함',
    factor: '복제 계수',
    racks: '복제본을 나눠 두는 랙 수',
    setting: (name, producer) => (producer === null ? code(name) : `프로듀서 ${code(producer)}의 ${code(name)}`),
    compare: '전후 비교',
    apply: (letter) => `브랜치 ${letter}에 적용`,
    applied: (letter) => `브랜치 ${letter}에 적용됨`,
    price: (producer, topics) => `프로듀서 ${code(producer)}{이/가} ${names(topics)}에 쓸 때 치르는 대가`,
    measure: '실행으로 잰 값',
    before: '변경 전',
    after: '변경 후',
    brokerFailures: '죽어도 쓰기가 이어지는 브로커 수',
    stopping: '쓰기를 멈추는 단일 장애',
    pausing: '쓰기를 1초 이상 늦추는 단일 장애',
    latency: '장애가 없을 때의 응답 시간(시뮬레이터 기준)',
    fails: '실패',
    outOf: (count, all) => `${number(count)}/${number(all)}`,
    nowStopping: '이제는 다음 경우에도 쓰기가 멈춥니다.',
    linksCounted: '이 경우는 연결 여러 개가 끊긴 것이므로, 탐색은 장애 하나로 인한 쓰기 중단으로 세지 않습니다.',
  },

  searched: {
    title: '탐색한 범위',
    faults: '장애',
    faultsText: (most, kinds) =>
      `시나리오마다 최대 ${most}개: ${kinds.join(', ')}. 랙 하나의 장애는 한 개로 셉니다. 그 뒤에는 순서를 바꿔 가며 모두 복구합니다.`,
    harms: '피해',
    outageUpTo: (count, failoverMs) =>
      `쓰기 중단은 장애 ${count}개 이하로 생겨 ${formatDuration('ko', failoverMs)} 뒤에도 이어질 때만 피해로 봅니다. 이때는 끊긴 연결을 하나씩 셉니다.`,
    untilFound: '이미 찾은 피해는 더 긴 시나리오에서 다시 찾지 않았습니다.',
    targets: '파티션',
    target: ({ topic, partition, producer }, partitions, single) =>
      `${code(`${topic}-${partition}`)}, ${isOfCommits({ topic }) ? '그룹' : '프로듀서'} ${code(producer)}${partitions > 1 ? `(구성이 같은 파티션 ${number(partitions - 1)}개 포함)` : ''}: 가능한 첫 장애 ${number(single)}가지.`,
    assumedProducer: '프로듀서가 없어 Java 클라이언트 기본 설정의 프로듀서로 보냈습니다.',
    unknownRacks: '랙을 모르는 브로커는 혼자 고장 난다고 가정했습니다.',
    voters: (ids) => `투표자(${ids.join(', ')}번)의 장애는 쓰기 중단에 대해서만 탐색했습니다.`,
    moments: '시점',
    momentNames: {
      appended: '리더가 기록한 순간',
      replicated: '팔로워가 복제한 순간',
      answered: '프로듀서가 결과를 받은 순간',
      together: '앞 장애와 동시',
      unnoticed: '장애 감지 전',
      noticed: '장애 감지 후',
      written: '전송 후',
      recovered: '복구 후',
    },
    schedules: '시나리오',
    ofLength: (length, count) => `${faults(length)}: ${number(count)}`,
    unmerged: '정밀 탐색이므로 이미 본 것과 완전히 같은 상태만 건너뛰었습니다.',
    merged: (count) => `이미 본 것과 비슷한 상태 ${number(count)}개는 건너뛰었습니다.`,
    endedAt: (length, percent) => `장애 ${length}개짜리 시나리오는 ${percent}%까지 탐색했습니다.`,
    abandoned: (count) => `너무 길어 포기한 실행이 ${number(count)}개 있습니다.`,
    left: '탐색하지 않은 것',
    leftText: (hasVoters) =>
      `${hasVoters ? '투표자 장애 중의 레코드 피해' : '컨트롤러 장애'}, 컨슈머의 읽기와 커밋한 오프셋의 유실, 느린 네트워크, 관리자 작업, 실험에 적힌 단계. 장애 두 개가 각각 전송 도중의 몇 밀리초에 맞아야 하는 시나리오도 제외했습니다.`,
  },

  challenge: {
    broken: '이 장애는 견뎠지만, 탐색이 다른 장애를 찾아냈습니다.',
    survived: (count) => `이 설정으로 시나리오 ${number(count)}개를 탐색했고 피해는 나오지 않았습니다.`,
  },
};
