import type { FactOf } from '@offset-zero/sim';
import { formatDuration } from '../format.ts';
import { type ParticlePair, particle, withParticle } from '../korean.ts';
import { koQuorum } from './ko-quorum.ts';

import { transactionsKo } from './ko-transactions.ts';
import type { ru } from './ru.ts';
import type { RecordNames } from './sentences.ts';

const time = (ms: number): string => formatDuration('ko', ms);
const brokers = (ids: readonly number[]): string => `${ids.join(', ')}번 브로커`;
const producer = (name: string): string => `${name} 프로듀서`;
const consumer = (name: string): string => `${name} 컨슈머`;

const between = ({ link, toController }: FactOf<'link-cut' | 'link-slowed' | 'link-healed'>): string =>
  `${link[0]}번과 ${link[1]}번 ${toController ? '노드' : '브로커'} 사이`;

/** A value may be in any script, so the particle goes on a Korean noun after it. */
function named({ count, names, isRange }: RecordNames, pair?: ParticlePair): string {
  const quoted = names.map((name) => `‘${name}’`);
  const phrase = isRange ? `${quoted.join(' … ')} 레코드 ${count}개` : `${quoted.join(', ') || '내부'} 레코드`;
  return pair ? withParticle(phrase, pair) : phrase;
}

function copies({ holders, broker }: FactOf<'send-acked'>): string {
  return holders.length > 1
    ? `응답 시점에 사본은 ${brokers(holders)}에 있었습니다.`
    : `응답 시점의 사본은 ${broker}번 브로커의 것 하나입니다.`;
}

const ELECTION_BASES = {
  isr: '컨트롤러가 살아 있다고 보는 ISR 복제본 가운데 복제본 목록에서 가장 앞에 있습니다',
  elr: 'ISR은 비었지만 ELR에 있어 커밋된 레코드를 모두 갖고 있습니다',
  preferred: '복제본 목록의 첫 번째이고 ISR에 속해 있습니다',
  'last-in-isr':
    'ISR에 마지막까지 남아 있던 복제본입니다. ELR이 없으면 컨트롤러는 비정상 종료를 겪은 로그도 그대로 믿습니다',
  'last-known-leader': 'ISR과 ELR이 모두 비어 마지막 리더를 골랐습니다. 로그가 온전하다는 보장은 없습니다',
  unclean: '컨트롤러가 살아 있다고 보는 첫 복제본을 고른 언클린 선출입니다. 로그가 온전하다는 보장은 없습니다',
};

const LOSS_REASONS = {
  'not-on-new-leader': '새 리더의 로그에 없고, 다른 복제본은 새 리더에 맞추기 때문입니다',
  'no-copy-left': '사본이 하나도 남지 않았습니다',
  'never-appended': '로그에 들어가지 못했고 acks=0에는 재시도가 없습니다',
  'hidden-by-abort': '커밋되었지만 COMMIT 마커가 없어, 뒤의 ABORT 마커가 read_committed 컨슈머에게서 가립니다',
  'taken-by-deposed-leader': '이미 리더가 아닌 브로커에 기록되었습니다',
};

const ERASURES = {
  'power-off': '리더 자신이 전원이 나갈 때 사본을 잃었고, 다른 복제본은 리더에 맞추기 때문입니다',
  wipe: '리더 자신이 디스크와 함께 사본을 잃었고, 다른 복제본은 리더에 맞추기 때문입니다',
};

const ROLL_REASONS = {
  size: '배치가 더 들어가지 않아',
  time: '타임스탬프로 보아 세그먼트의 첫 레코드에서 segment.ms가 지나',
  'all-expired': '세그먼트 전체가 만료되어',
};

const REBALANCE_REASONS = {
  joined: '새 멤버가 들어와',
  left: '멤버가 빠져',
  'partitions-added': '파티션이 늘어',
  handover: '반납된 파티션을 나누려고',
};

export const ko: typeof ru = {
  ...koQuorum,
  ...transactionsKo(named),
  'record-sent': (f, r) => `${producer(f.producer)}가 ${named(r, '을/를')} ${f.partition}에 보냅니다.`,
  'send-blocked': (f, r, isReplicated) =>
    `${f.leader === null ? (isReplicated ? `${f.partition}의 리더를 알 수 없어` : `${f.partition}에 접근할 수 없어`) : `${f.leader}번 브로커가 응답하지 않아`} ${named(r, '이/가')} 프로듀서 버퍼에서 기다립니다.`,
  'request-sent': (f, r) =>
    f.attempt === 1
      ? `${named(r, '을/를')} 담은 요청이 ${f.broker}번 브로커로 갑니다(acks=${f.acks}).`
      : `프로듀서가 ${named(r, '을/를')} ${f.broker}번 브로커에 다시 보냅니다(${f.attempt}번째 시도).`,
  appended: (f, r) =>
    `${f.broker}번 브로커가 ${named(r, '을/를')} 오프셋 ${f.offset}${r.count > 1 ? '부터' : '에'} ` +
    (f.awaiting.length > 0 ? `기록하고, ${brokers(f.awaiting)}가 복제할 때까지 응답을 미룹니다.` : '기록합니다.'),
  'append-refused': (f, r) =>
    `${f.broker}번 브로커가 ${named(r, '을/를')} 거부합니다` +
    (f.error === 'NotEnoughReplicasException'
      ? `. ISR이 최소 ${f.minIsr}개는 되어야 하는데 ${f.isr.length}개뿐입니다.`
      : f.error === 'NotLeaderOrFollowerException'
        ? '. 이 파티션의 리더가 아닙니다.'
        : `(${f.error}).`),
  'duplicate-recognised': (f, r) =>
    `${f.broker}번 브로커가 시퀀스 번호 ${withParticle(f.sequence, '을/를')} 보고 재전송임을 알아챕니다. ${named(r, '은/는')} 오프셋 ${f.offset}에 한 번만 남습니다.`,
  'response-dropped': (f) => `${f.broker}번 브로커가 ${producer(f.producer)}에 보낸 응답이 사라지고 연결이 끊어집니다.`,
  'attempt-failed': (f, r) => `${named(r)}의 ${f.attempt}번째 시도가 실패합니다(${f.error}). 프로듀서는 재시도합니다.`,
  'send-acked': (f, r, isReplicated) =>
    `${producer(f.producer)}가 ${time(f.latencyMs)} 만에 ${named(r)}의 확인 응답을 받습니다.${isReplicated ? ` ${copies(f)}` : ''}`,
  'send-unconfirmed': (f, r) =>
    `${producer(f.producer)}는 ${named(r, '을/를')} 내보내자마자 성공으로 여깁니다. acks=0에는 응답이 없습니다.`,
  'buffer-full': (f, r) =>
    `${producer(f.producer)}의 버퍼가 가득 찼습니다. ${named(r, '을/를')} 보내는 send 호출이 메모리를 기다리고, 애플리케이션도 함께 멈춥니다.`,
  'send-failed': (f, r) =>
    `${named(r)} 전송이 ${f.error} 오류로 끝납니다. ` +
    {
      'delivery-timeout': `${withParticle(time(f.afterMs), '이/가')} 지나 delivery.timeout.ms를 다 썼습니다.`,
      'block-timeout': `max.block.ms인 ${time(f.afterMs)} 동안 버퍼에 자리가 나지 않았습니다.`,
      'no-retries-left': '남은 재시도 횟수가 없습니다.',
      'not-retriable': '재시도해도 소용없는 오류입니다.',
      'transaction-over': '프로듀서에 커밋할 수 있는 트랜잭션이 없습니다.',
    }[f.reason],
  'record-lost': (f, r, _, erasure) =>
    `${named(r, '이/가')} 유실되었습니다. ${erasure && f.reason === 'not-on-new-leader' ? ERASURES[erasure] : LOSS_REASONS[f.reason]}.`,

  replicated: (f, r) => `${f.broker}번 팔로워가 페치 요청의 응답으로 ${named(r, '을/를')} 받습니다.`,
  'follower-reported': (f) =>
    `${f.follower}번 팔로워가 오프셋 ${f.offset}부터 요청합니다. ${f.broker}번 리더는 이를 보고 팔로워의 로그 끝을 압니다.`,
  'watermark-advanced': (f, r) =>
    `하이 워터마크가 ${withParticle(f.to, '으로/로')} 오릅니다.` +
    (r.count > 0 ? ` ISR 전체가 ${named(r, '을/를')} 받아 이제 컨슈머에게 보입니다.` : ''),
  'watermark-held': (f) =>
    `ISR이 ${f.isr.length}개로 min ISR ${f.minIsr}에 못 미쳐 하이 워터마크가 ${f.watermark}에 멈춰 있습니다. 그동안 새 레코드는 컨슈머에게 보이지 않습니다.`,
  'watermark-learned': (f) =>
    `${f.broker}번 팔로워가 리더의 응답에서 하이 워터마크 ${withParticle(f.to, '을/를')} 전달받습니다.`,
  'follower-lagging': (f) =>
    `${f.follower}번 팔로워가 ${time(f.lagMs)} 동안 리더를 따라잡지 못했습니다(한도 ${time(f.limitMs)}). 리더가 ISR에서 빼 달라고 요청합니다.`,
  'follower-caught-up': (f) =>
    `${f.follower}번 팔로워가 오프셋 ${f.offset}까지 따라잡았습니다. 리더가 ISR에 넣어 달라고 요청합니다.`,
  truncated: (f, r) =>
    ({
      diverged: `${f.broker}번 브로커가 리더와 어긋난 로그를 오프셋 ${f.to}부터 잘라 내며 ${named(r, '을/를')} 버립니다.`,
      'behind-log-start': `리더에 예전 레코드가 남아 있지 않아 ${f.broker}번 브로커가 오프셋 ${f.to}부터 로그를 새로 시작합니다.`,
      'power-off': `${f.broker}번 브로커가 페이지 캐시에만 있던 ${named(r, '을/를')} 잃습니다.`,
      wipe: `${f.broker}번 브로커가 디스크와 함께 ${named(r, '을/를')} 잃습니다.`,
    })[f.reason],

  'isr-changed': (f) => {
    const change =
      f.added.length > 0
        ? `${f.removed.length > 0 ? `${brokers(f.removed)} 대신 ` : ''}${brokers(f.added)}가 ${f.partition}의 ISR에 들어옵니다.`
        : `${brokers(f.removed)}가 ${f.partition}의 ISR에서 빠집니다.`;
    if (f.isr.length === 0) return `${change} ISR이 비었습니다.`;
    return `${change} 이제 ISR은 ${f.isr.join(', ')}번${f.isr.length < f.minIsr ? `뿐이라 min ISR ${f.minIsr}에 못 미칩니다` : '입니다'}.`;
  },
  'elr-changed': (f) =>
    f.added.length > 0
      ? `${brokers(f.added)}가 예비 리더 후보(ELR)가 됩니다. 커밋된 레코드를 모두 받았기 때문입니다.`
      : `${brokers(f.removed)}가 ELR에서 빠집니다.${f.reason === 'unclean-restart' ? ' 비정상 종료를 겪은 로그는 믿을 수 없습니다.' : ''}`,
  'leader-elected': (f) =>
    `${f.leader}번 브로커가 ${f.partition}의 리더가 됩니다(에포크 ${f.epoch}). ${ELECTION_BASES[f.basis]}.`,
  'partition-offline': (f, _, isReplicated) =>
    isReplicated
      ? `${f.partition}에 리더로 뽑을 복제본이 없습니다.`
      : `${f.previous}번 브로커에만 있던 ${f.partition} 파티션을 맡을 브로커가 없습니다.`,
  'election-refused': (f) =>
    f.reason === 'not-needed'
      ? `${f.partition}에는 이미 맞는 리더가 있어 선출하지 않습니다.`
      : `${f.partition}에 조건에 맞는 복제본이 없어 선출에 실패합니다.`,

  'broker-stopping': (f) => `${f.broker}번 브로커가 정상 종료를 시작합니다.`,
  'broker-down': (f, _, isReplicated) =>
    ({
      stop: `${f.broker}번 브로커가 종료되었습니다.`,
      kill: `${f.broker}번 브로커의 프로세스가 죽습니다.${isReplicated ? ' 컨트롤러는 아직 모릅니다.' : ''}`,
      'power-off': `${f.broker}번 브로커의 전원이 나갑니다.`,
      wipe: `${f.broker}번 브로커가 디스크와 함께 고장 납니다.`,
      'fatal-error': `${f.broker}번 브로커가 같은 프로세스에 있는 컨트롤러의 오류로 종료합니다.`,
      'registration-timeout': `${f.broker}번 브로커가 컨트롤러에 등록하지 못하고 종료합니다.`,
    })[f.how],
  'broker-fenced': (f) =>
    `${f.broker}번 브로커의 하트비트가 ${time(f.silentMs)} 동안 없습니다(한도 ${time(f.timeoutMs)}). 컨트롤러가 죽은 것으로 판단합니다.`,
  'broker-starting': (f) => `${f.broker}번 브로커를 시작합니다.`,
  'registration-refused': (f) =>
    `${f.broker}번 브로커가 컨트롤러에 남은 이전 세션(${time(f.timeoutMs)})이 만료되기를 기다립니다.`,
  'broker-registered': (f) =>
    `${f.cleanShutdown ? '정상' : '비정상'} 종료했던 ${f.broker}번 브로커가 컨트롤러에 등록합니다.`,
  'broker-up': (f) => `${f.broker}번 브로커가 돌아왔습니다.`,
  'broker-isolated': (f) =>
    `${f.broker}번 브로커가 다른 브로커와 컨트롤러에서 고립됩니다. 클라이언트 쪽 네트워크는 그대로입니다.`,
  'broker-reconnected': (f) => `${f.broker}번 브로커의 고립이 풀립니다.`,
  'link-cut': (f) => `${between(f)}의 연결이 끊어집니다.`,
  'link-slowed': (f) => `${between(f)}가 편도 ${time(f.delayMs)}씩 느려집니다.`,
  'link-healed': (f) => `${between(f)}의 네트워크 장애가 해소됩니다.`,

  'segment-rolled': (f) =>
    `${ROLL_REASONS[f.reason]} ${f.broker}번 브로커가 오프셋 ${f.baseOffset}부터 새 세그먼트를 엽니다.`,
  'segment-deleted': (f, r) =>
    `${f.broker}번 브로커가 ${r.count > 0 ? `${named(r, '이/가')} 든 ` : ''}세그먼트 ${withParticle(f.baseOffset, '을/를')} 삭제합니다. ` +
    {
      time: '그 안의 최신 레코드도 retention.ms를 넘겼습니다.',
      size: '지워도 로그가 retention.bytes 이상 남습니다.',
      'log-start': '리더가 이미 삭제한 범위입니다.',
    }[f.reason],
  'log-compacted': (f, r) =>
    `${f.broker}번 브로커가 오프셋 ${f.upToOffset} 앞까지 컴팩션${r.count > 0 ? `하며 ${named(r, '을/를')} 없앱니다` : '했지만 없앨 레코드가 없습니다'}.`,

  'consumer-joined': (f) => `${consumer(f.consumer)}가 ${f.group} 그룹에 참여합니다.`,
  'consumer-left': (f) =>
    ({
      closed: `${consumer(f.consumer)}가 종료하며 ${f.group} 그룹을 떠납니다.`,
      'session-expired': `${consumer(f.consumer)}의 세션이 만료되어 ${f.group} 그룹에서 제외됩니다.`,
      'poll-overdue': `${consumer(f.consumer)}가 제때 poll을 호출하지 못해 ${f.group} 그룹에서 빠집니다.`,
      'rebalance-timeout': `${consumer(f.consumer)}가 리밸런싱에 제때 참여하지 않아 ${f.group} 그룹에서 제외됩니다.`,
    })[f.reason],
  'consumer-stalled': (f) =>
    `${consumer(f.consumer)}의 애플리케이션이 멈춰 ${time(f.forMs)} 동안 poll을 호출하지 않습니다.`,
  'poll-overdue': (f) =>
    `${consumer(f.consumer)}가 max.poll.interval.ms(${time(f.limitMs)}) 동안 poll을 호출하지 않아 하트비트가 중단됩니다.`,
  'static-member-closed': (f) =>
    `정적 멤버인 ${consumer(f.consumer)}가 종료합니다. 그룹은 세션 타임아웃(${time(f.sessionTimeoutMs)})까지 자리를 남겨 둡니다.`,
  'member-replaced': (f) =>
    `${consumer(f.consumer)}가 ${f.group} 그룹에서 인스턴스 ${f.instanceId}의 자리를 이어받습니다.`,
  'partitions-lost': (f) =>
    `${consumer(f.consumer)}가 그룹에서 빠진 것을 알고 ${f.partitions.join(', ')} 파티션을 커밋 없이 내려놓습니다.`,
  'consumer-crashed': (f) =>
    `${consumer(f.consumer)}가 죽습니다. 그룹은 세션 타임아웃(${time(f.sessionTimeoutMs)})이 지나야 알아챕니다.`,
  'rebalance-started': (f) => `${REBALANCE_REASONS[f.reason]} ${f.group} 그룹이 리밸런싱을 시작합니다.`,
  'partitions-revoked': (f) => `${consumer(f.consumer)}가 ${f.partitions.join(', ')} 파티션을 반납합니다.`,
  'partitions-assigned': (f) =>
    f.partitions.length > 0
      ? `${consumer(f.consumer)}가 ${f.partitions.join(', ')} 파티션을 맡습니다.`
      : `${consumer(f.consumer)}에게는 맡을 파티션이 없습니다.`,
  'position-set': (f) =>
    `${consumer(f.consumer)}가 ${f.partition}의 오프셋 ${f.to}부터 읽습니다. ` +
    {
      committed: '그룹이 커밋해 둔 위치입니다.',
      'no-commit': `그룹에 커밋이 없어 auto.offset.reset=${f.target} 설정을 따릅니다.`,
      'out-of-range': `오프셋 ${f.from}${particle(f.from ?? 0, '이/가')} 로그에 없어 auto.offset.reset=${f.target} 설정을 따릅니다.`,
      truncation: '그 뒤로는 새 리더의 로그가 다릅니다.',
      seek: 'seek로 옮긴 위치입니다.',
    }[f.reason],
  'records-read': (f, r) => `${consumer(f.consumer)}가 ${f.partition}에서 ${named(r, '을/를')} 읽습니다.`,
  'records-held': (f, r) => `${consumer(f.consumer)}가 poll로 ${named(r, '을/를')} 받았지만 아직 처리하지 않았습니다.`,
  'records-abandoned': (f, r) => `${consumer(f.consumer)}가 받아 둔 ${named(r, '을/를')} 처리하지 못한 채 종료됩니다.`,
  'poll-ended': (f) =>
    `${consumer(f.consumer)}에게 ${f.count > 0 ? '더' : '새로'} 보이는 레코드가 없습니다.` +
    (f.hidden > 0 ? ` ${f.hidden}개는 하이 워터마크 너머에 있습니다.` : '') +
    (f.withheld > 0 ? ` ${f.withheld}개는 열린 트랜잭션에 가려져 있습니다.` : ''),
  'offset-committed': (f) =>
    `${consumer(f.consumer)}가 ${f.partition}의 오프셋 ${withParticle(f.offset, '을/를')} ${f.automatic ? '자동 ' : ''}커밋합니다. 그룹은 여기서부터 이어 읽습니다.`,
  'consumer-error': (f) =>
    `${consumer(f.consumer)}가 ${f.partition ? `${f.partition}에서 ` : ''}${f.error} 오류를 받습니다.`,
  'coordinator-loaded': (f) =>
    `${f.broker}번 브로커가 ${f.partition}의 리더가 되어 ${f.group} 그룹의 코디네이터를 맡습니다. 로그에서 멤버 ${f.members}개와 파티션 ${f.commits}개의 커밋을 복원합니다.`,
  'coordinator-resigned': (f) =>
    `${f.broker}번 브로커는 이제 ${f.group} 그룹의 코디네이터가 아닙니다. 멤버는 계속 읽을 수 있지만, 코디네이터가 없는 동안에는 오프셋 커밋도 그룹 참여도 할 수 없습니다.`,
  'coordinator-found': (f) =>
    `${consumer(f.consumer)}가 ${f.group} 그룹의 코디네이터인 ${f.broker}번 브로커를 찾습니다.`,
  'group-write-failed': (f) =>
    `${f.group} 그룹의 코디네이터인 ${f.broker}번 브로커가 ${f.partition}에 그룹 상태를 기록하지 못합니다. ${f.reason === 'refused' ? '트랜잭션 프로듀서의 에포크가 낡았기' : `ISR이 min.insync.replicas보다 작거나 복제가 늦어 ${time(f.timeoutMs)} 안에 기록이 확정되지 않았기`} 때문입니다. 오프셋 커밋과 리밸런싱이 실패합니다.`,
  'offsets-expired': (f) =>
    `${f.group} 그룹에 ${f.partitions.join(', ')} 파티션을 읽는 멤버가 없고 커밋의 보존 기간(${time(f.retentionMs)})도 지났습니다. 코디네이터가 그 커밋을 지우므로, 어디서부터 읽을지는 다시 auto.offset.reset이 정합니다.`,

  'partitions-added': (f) => `${f.topic} 토픽의 파티션이 ${f.from}개에서 ${f.to}개로 늘어납니다.`,
  'partitions-refused': (f) =>
    `컨트롤러가 ${f.topic} 토픽의 파티션 추가를 거부합니다(InvalidReplicationFactorException). ` +
    (f.unfenced === 0
      ? '리더를 맡을 수 있는 브로커가 없습니다.'
      : `복제본은 ${f.factor}개가 필요한데 종료 중이 아닌 브로커는 ${f.usable}대뿐입니다.`),
  'reassignment-started': (f) =>
    `${f.partition}의 복제본을 ${brokers(f.replicas)}로 재할당하기 시작합니다.` +
    (f.adding.length > 0 ? ` ${brokers(f.adding)}가 ISR에 들어와야 끝납니다.` : ''),
  'reassignment-completed': (f) =>
    `재할당이 끝났습니다. 이제 ${f.partition}의 복제본은 ${brokers(f.replicas)}에 있습니다.`,
  'reassignment-cancelled': (f) =>
    `재할당을 취소했습니다. ${f.partition}의 복제본은 ${brokers(f.replicas)}에 남습니다.`,
  'reassignment-refused': (f) =>
    ({
      'no-change': `${f.partition}의 복제본 목록이 이미 요청과 같아 옮길 것이 없습니다.`,
      'none-under-way': `${f.partition}에는 취소할 재할당이 없습니다.`,
      'needs-unclean-election': `${f.partition}의 ISR에 기존 복제본이 하나도 없어, 언클린 리더 선출 없이는 재할당을 취소할 수 없습니다.`,
    })[f.reason],
  'replica-deleted': (f) => `${f.broker}번 브로커가 복제본 목록에서 빠져 ${f.partition}의 사본을 지웁니다.`,
  'topic-altered': (f) =>
    `${f.topic} 토픽의 설정을 바꿉니다: ${Object.entries(f.settings)
      .map(([name, value]) => `${name}=${value}`)
      .join(', ')}.`,
  marked: (f) => `${f.name} 시점입니다.`,
};
