import { formatDuration } from '../format.ts';
import { type ParticlePair, withParticle } from '../korean.ts';
import type { RecordNames, Sentences } from './sentences.ts';

const time = (ms: number): string => formatDuration('ko', ms);
const RESULTS = { commit: '커밋', abort: '중단' };
const MARKERS = { commit: 'COMMIT 마커', abort: 'ABORT 마커' };
const CALLS = {
  begin: '트랜잭션 시작',
  commit: '트랜잭션 커밋',
  abort: '트랜잭션 중단',
  'send-offsets': '오프셋 추가',
};

export const transactionsKo = (named: (records: RecordNames, pair?: ParticlePair) => string) =>
  ({
    'producer-crashed': (f) => `${f.producer} 프로듀서가 아무 알림 없이 죽고, 새 인스턴스가 그 자리를 대신합니다.`,
    'send-abandoned': (f, r) =>
      `${f.producer} 프로듀서는 ${named(r)}의 결과를 끝내 알지 못하고, 다시 보내지도 않습니다.`,
    'producer-initialised': (f) =>
      `${f.producer} 프로듀서가 transactional.id ${f.transactionalId}의 ${f.epoch}번 에포크를 받습니다. 그보다 오래된 에포크의 요청은 이제 거부됩니다.`,
    'transaction-begun': (f) =>
      `${f.producer} 프로듀서가 트랜잭션을 시작합니다. 브로커는 첫 레코드가 와야 이를 압니다.`,
    'transaction-extended': (f) =>
      `코디네이터가 ${f.transactionalId} 트랜잭션에 ${f.partitions.join(', ')} 파티션을 추가합니다. 트랜잭션 전체의 제한 시간은 ${time(f.timeoutMs)}입니다.`,
    'transaction-append-refused': (f, r) =>
      `${f.broker}번 브로커가 ${named(r, '을/를')} 거부합니다. ` +
      {
        unavailable: '트랜잭션 코디네이터에 닿지 못하거나 코디네이터가 상태를 기록하지 못합니다.',
        concurrent: '코디네이터가 트랜잭션의 이전 단계를 아직 처리하고 있습니다.',
        fenced: '프로듀서의 에포크가 오래되었습니다.',
        'unknown-id': '코디네이터가 이 프로듀서를 더는 기억하지 못합니다.',
      }[f.reason],
    'transaction-decided': (f) =>
      ({
        asked: `코디네이터가 ${f.transactionalId} 트랜잭션을 ${RESULTS[f.result]}하기로 기록합니다. 이 결정은 바뀌지 않습니다.`,
        timeout: `${f.transactionalId} 트랜잭션이 transaction.timeout.ms인 ${withParticle(time(f.timeoutMs), '을/를')} 넘겨 코디네이터가 중단합니다.`,
        fenced: `같은 transactional.id(${f.transactionalId})로 새 프로듀서가 접속해, 코디네이터가 이전 프로듀서의 트랜잭션을 중단합니다.`,
        loaded: `${f.transactionalId} 트랜잭션을 ${RESULTS[f.result]}한다는 결정이 이미 로그에 있습니다. 새 코디네이터가 마커를 다시 보냅니다.`,
      })[f.reason],
    'marker-written': (f) =>
      `${f.broker}번 브로커가 ${f.partition}에 ${f.transactionalId} 트랜잭션의 ${MARKERS[f.result]}를 씁니다. 마커가 ${f.offset}번 오프셋을 차지합니다.`,
    'marker-skipped': (f) =>
      `${f.partition}에 리더가 없어 코디네이터가 삭제된 파티션으로 여기고 ${MARKERS[f.result]}를 건너뜁니다. ${f.transactionalId} 트랜잭션은 이 파티션에서 열린 채 남고, 같은 프로듀서의 다음 마커가 그 결과를 정합니다.`,
    'marker-committed': (f) =>
      `${f.partition}의 하이 워터마크가 ${MARKERS[f.result]}를 지납니다. LSO는 이제 ${f.lastStableOffset}이고, read_committed는 그 앞까지 읽습니다.`,
    'transaction-completed': (f) =>
      `기다릴 마커가 더 없어, 코디네이터가 ${f.transactionalId} 트랜잭션의 ${RESULTS[f.result]}을 완료로 표시합니다.`,
    'transaction-ended': (f) =>
      `${f.producer} 프로듀서가 트랜잭션 ${RESULTS[f.result]}을 마칩니다. 다음 트랜잭션을 시작할 수 있습니다.`,
    'transaction-doomed': (f) =>
      f.isFatal
        ? `${f.error} 오류는 복구할 수 없습니다. ${f.producer} 프로듀서는 닫을 수밖에 없습니다.`
        : `${f.error} 오류가 났으므로 ${f.producer} 프로듀서는 트랜잭션을 중단할 수밖에 없습니다.`,
    'transaction-call-failed': (f) =>
      `${f.producer} 프로듀서의 ${CALLS[f.call]} 호출이 ${f.error} 오류로 끝납니다.` +
      (f.error === 'TimeoutException'
        ? ' 클라이언트가 백그라운드에서 계속 시도하므로 결과는 아직 알 수 없습니다.'
        : ''),
    'transaction-loaded': (f) =>
      `${f.broker}번 브로커가 ${f.transactionalId}의 코디네이터가 되어 ${f.partition}에서 상태를 읽습니다. ` +
      {
        empty: '아직 트랜잭션이 없습니다.',
        ongoing: '트랜잭션이 열려 있습니다.',
        prepare: '결정은 났지만 트랜잭션이 끝나지 않았습니다.',
        complete: '마지막 트랜잭션은 끝났습니다.',
      }[f.status],
    'transaction-write-failed': (f) =>
      `코디네이터인 ${f.broker}번 브로커가 ${f.transactionalId} 트랜잭션의 상태를 ${f.partition}에 기록하지 못합니다.`,
    'transactional-id-expired': (f) =>
      `${time(f.afterMs)} 동안 트랜잭션이 없어 코디네이터가 transactional.id ${f.transactionalId}의 정보를 지웁니다.`,
    'offset-pending': (f) =>
      `${f.group} 그룹의 ${f.partition} ${f.offset}번 오프셋이 기록됩니다. ${f.transactionalId} 트랜잭션이 커밋되어야 효력이 생깁니다.`,
    'offset-dropped': (f) => `트랜잭션이 중단되어 ${f.group} 그룹의 ${f.partition} ${f.offset}번 오프셋이 버려집니다.`,
    'offsets-unstable': (f) =>
      `${f.consumer} 컨슈머가 어디서부터 읽을지 알 수 없습니다. ${f.group} 그룹의 ${f.partitions.join(', ')} 오프셋이 트랜잭션이 끝나기를 기다립니다.`,
    'aborted-skipped': (f, r) => `${f.consumer} 컨슈머가 중단된 트랜잭션의 ${named(r, '을/를')} 건너뜁니다.`,
  }) satisfies Partial<Sentences>;
