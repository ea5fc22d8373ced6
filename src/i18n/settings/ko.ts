import type { ru } from './ru.ts';

export const ko: typeof ru = {
  default: '기본값',
  range: '범위',
  experiment: '실험',
  never: '사실상 무한',
  between: (min, max) => `${min} ~ ${max}`,
  atLeast: (min) => `${min} 이상`,
  atDefault: '기본값으로 실행',
  recordedCase: '실제 Kafka와 대조한 사례',
  meanings: {
    broker: {
      'replica.lag.time.max.ms':
        '팔로워가 리더의 로그 끝을 따라잡지 못한 채 ISR에 남아 있을 수 있는 시간입니다. 리더는 이 값의 절반마다 검사하므로 실제로는 1~1.5배가 지나서 빠집니다.',
      'replica.fetch.wait.max.ms':
        '줄 레코드가 없을 때 리더가 팔로워의 페치 요청을 붙들고 있는 최대 시간입니다. 레코드가 들어오면 바로 응답합니다.',
      'replica.fetch.backoff.ms': '페치가 실패한 뒤 팔로워가 다시 요청하기까지 쉬는 시간입니다.',
      'replica.high.watermark.checkpoint.interval.ms':
        '하이 워터마크를 디스크에 적어 두는 주기입니다. 크래시 뒤에는 마지막으로 적은 값에서 시작합니다.',
      'broker.session.timeout.ms':
        '하트비트가 끊긴 브로커를 컨트롤러가 기다려 주는 시간입니다. 그동안은 죽은 브로커도 리더와 ISR 멤버로 남습니다. KRaft 컨트롤러에 설정합니다.',
      'broker.heartbeat.interval.ms': '브로커가 컨트롤러에 하트비트를 보내는 주기입니다.',
      'default.replication.factor':
        '복제 계수를 지정하지 않고 만든 토픽의 복제본 수입니다. 기본값 그대로면 여분의 사본이 없습니다.',
      'num.partitions': '파티션 수를 지정하지 않고 만든 토픽의 파티션 수입니다.',
      'min.insync.replicas':
        '같은 이름의 설정을 따로 지정하지 않은 토픽에 적용되는 min ISR입니다. 값을 바꾸면 모든 파티션의 ELR이 비워집니다.',
      'unclean.leader.election.enable':
        '같은 이름의 설정을 따로 지정하지 않은 토픽에서 언클린 리더 선출을 허용할지 정합니다.',
      'auto.leader.rebalance.enable': '선호 리더가 ISR에 돌아와 있으면 컨트롤러가 알아서 리더를 되돌려 줄지 정합니다.',
      'leader.imbalance.check.interval.seconds': '선호 리더에게 되돌릴 파티션이 있는지 컨트롤러가 살피는 주기입니다.',
      'log.retention.check.interval.ms':
        '보존 정책에 따라 지울 세그먼트를 찾는 주기입니다. 만료된 세그먼트도 다음 검사까지는 남습니다.',
      'log.cleaner.backoff.ms': '컴팩션할 로그가 없을 때 클리너가 쉬는 시간입니다.',
      'transaction.max.timeout.ms':
        '코디네이터가 허용하는 `transaction.timeout.ms`의 최댓값입니다. 이보다 크게 설정한 프로듀서는 초기화에 실패합니다.',
      'transaction.abort.timed.out.transaction.cleanup.interval.ms':
        '코디네이터가 제한 시간을 넘긴 트랜잭션을 찾아 중단하는 주기입니다.',
      'transactional.id.expiration.ms':
        '트랜잭션 없이 이 시간이 지나면 코디네이터가 `transactional.id`를 잊습니다. 그 ID를 쓰던 프로듀서는 복구할 수 없는 오류를 받습니다.',
      'transaction.remove.expired.transaction.cleanup.interval.ms':
        '코디네이터가 만료된 `transactional.id`를 찾는 주기입니다.',
      'offsets.commit.timeout.ms':
        '오프셋 커밋이 `__consumer_offsets` 파티션의 ISR 전체에 복제되기를 코디네이터가 기다리는 시간입니다.',
      'offsets.retention.minutes':
        '멤버가 하나도 없는 그룹의 커밋을 보존하는 기간입니다. 이 기간이 지나면 새 그룹처럼 `auto.offset.reset`에 따라 시작합니다.',
      'offsets.retention.check.interval.ms': '코디네이터가 보존 기간이 지난 커밋을 찾는 주기입니다.',
      'group.initial.rebalance.delay.ms':
        '빈 그룹에 첫 멤버가 들어왔을 때 다른 멤버를 기다리는 시간입니다. Kafka에 딸려 오는 `server.properties`는 이 값을 0으로 두며, 실험도 따로 지정하지 않으면 0을 씁니다.',
    },
    topic: {
      'min.insync.replicas':
        'ISR이 이보다 작으면 `acks=all` 쓰기를 거부하고 하이 워터마크를 멈춥니다(Kafka 3.7부터). 값을 바꾸면 토픽의 ELR이 비워집니다. 복제 계수보다 크게 잡으면 복제 계수가 대신 쓰입니다.',
      'unclean.leader.election.enable':
        '안전한 후보가 없을 때 뒤처진 복제본을 리더로 뽑을지 정합니다. 켜면 파티션은 빨리 살아나지만 커밋된 레코드를 잃을 수 있습니다.',
      'segment.bytes': '세그먼트의 최대 크기입니다. 다음 배치가 들어가지 않으면 새 세그먼트를 엽니다.',
      'segment.ms': '세그먼트 하나에 담는 기간입니다. 이 기간을 넘긴 레코드가 들어올 때 새 세그먼트를 엽니다.',
      'retention.ms':
        '세그먼트의 가장 최근 레코드가 이보다 오래되면 그 세그먼트를 지울 수 있습니다. `-1`은 기한이 없다는 뜻입니다.',
      'retention.bytes':
        '파티션 하나에 남겨 둘 용량입니다. 가장 오래된 세그먼트를 지워도 이만큼이 남을 때만 지웁니다. `-1`은 제한이 없다는 뜻입니다.',
      'cleanup.policy':
        '오래된 데이터를 치우는 방식입니다. `delete`는 세그먼트를 통째로 지우고 `compact`는 키마다 마지막 값을 남깁니다. 함께 쓸 수도 있습니다.',
      'delete.retention.ms':
        '컴팩션을 처음 거친 툼스톤을 더 남겨 두는 시간입니다. 이보다 늦게 온 컨슈머는 삭제를 놓칠 수 있습니다.',
      'min.cleanable.dirty.ratio':
        '아직 컴팩션하지 않은 부분의 비율이 이 값을 넘어야 컴팩션을 시작합니다. 액티브 세그먼트는 계산에서 뺍니다.',
      'index.interval.bytes':
        '로그를 몇 바이트 쓸 때마다 인덱스 항목을 추가할지 정합니다. 작을수록 인덱스는 커지고 훑는 구간은 짧아집니다.',
      'flush.messages':
        '레코드 몇 개마다 디스크로 강제 플러시할지 정합니다. 기본값에서는 운영체제에 맡기고, 내구성은 복제로 얻습니다.',
      'max.message.bytes':
        '브로커가 받아 주는 배치의 최대 크기입니다. 이름과 달리 레코드 하나가 아니라 배치에 적용됩니다.',
      'message.timestamp.after.max.ms':
        '타임스탬프가 브로커 시계보다 얼마나 앞서도 되는지 정합니다. 이를 넘는 레코드가 있으면 배치 전체를 거부합니다. `CreateTime`일 때만 적용됩니다.',
      'message.timestamp.type':
        '레코드에 프로듀서가 정한 시각(`CreateTime`)을 남길지, 리더가 덧붙인 시각(`LogAppendTime`)을 남길지 정합니다. 보존 기간도 이 시각으로 잽니다.',
    },
    producer: {
      acks: '전송을 성공으로 치는 시점입니다. `0`은 보내자마자, `1`은 리더가 덧붙였을 때, `all`은 현재 ISR 전원이 받았을 때입니다.',
      'enable.idempotence':
        '배치에 번호를 붙여 재시도가 중복이나 순서 뒤바뀜을 낳지 않게 합니다. 명시하지 않았다면 `acks`가 `all`이 아니거나 `retries=0`일 때 오류 없이 꺼집니다.',
      retries:
        '일시적인 오류 뒤에 배치를 다시 보내는 최대 횟수입니다. 기본값에서는 `delivery.timeout.ms`가 사실상의 한도입니다.',
      'linger.ms': '덜 찬 배치가 레코드를 더 기다리는 시간입니다. 늘리면 지연이 조금 늘고 배치가 커집니다.',
      'batch.size': '파티션별 배치의 목표 크기입니다. 키 없는 레코드가 한 파티션에 머무는 분량도 이 값이 정합니다.',
      'request.timeout.ms':
        '요청 하나의 응답을 기다리는 시간입니다. 지나면 재시도하지만 레코드는 이미 기록됐을 수 있습니다.',
      'delivery.timeout.ms':
        '대기와 재시도를 모두 합친 전송의 기한입니다. `linger.ms`와 `request.timeout.ms`의 합 이상이어야 합니다.',
      'retry.backoff.ms': '첫 재시도 전에 쉬는 시간입니다. 실패가 이어지면 두 배씩 늘어납니다.',
      'retry.backoff.max.ms': '재시도 사이에 쉬는 시간의 상한입니다.',
      'max.in.flight.requests.per.connection':
        '응답을 기다리지 않고 브로커 한 대에 보내 둘 수 있는 요청 수입니다. 멱등성 없이 1보다 크면 재시도가 순서를 바꿀 수 있습니다. 브로커는 이 요청들을 하나씩 처리합니다.',
      'metadata.max.age.ms':
        '오류가 없어도 메타데이터를 새로 받는 주기입니다. 새 파티션을 알아채기까지 이만큼 걸릴 수 있습니다.',
      'buffer.memory':
        '아직 결과가 나오지 않은 배치를 담는 메모리입니다. 배치마다 적어도 `batch.size`만큼 차지하며, 다 차면 `send`가 블로킹됩니다.',
      'transactional.id':
        '프로듀서가 트랜잭션에 쓰는 이름입니다. 같은 이름의 새 프로듀서는 이전 프로듀서의 열린 트랜잭션을 중단시키고 그 프로듀서를 펜싱합니다.',
      'transaction.timeout.ms':
        '첫 레코드부터 트랜잭션이 열려 있을 수 있는 시간입니다. 지나면 코디네이터가 중단합니다.',
      'max.block.ms':
        '`send`가 버퍼에 자리가 나기를 기다리는 시간입니다. 지나면 레코드를 보내지 않은 채 실패합니다. 트랜잭션 호출도 이 시간만큼 기다립니다.',
      partitioner:
        'Kafka 설정이 아니라 시뮬레이터의 설정으로, 어느 클라이언트의 기본 파티셔너를 쓸지 정합니다. 키를 `java`는 murmur2로, `librdkafka`는 CRC32로, `sarama`는 FNV-1a로 해시합니다. 키가 없으면 librdkafka는 10ms 동안 한 파티션에 보내고, Sarama는 매번 무작위로 고릅니다. 그 밖의 동작은 Java 클라이언트와 같습니다.',
      'max.request.size': '요청 하나의 최대 크기입니다. 이보다 큰 레코드는 프로듀서가 보내지 않고 거부합니다.',
    },
    consumer: {
      'group.protocol':
        '리밸런싱 프로토콜입니다. `classic`에서는 모든 멤버가 모일 때까지 기다립니다. `consumer`에서는 브로커가 할당, 세션, 하트비트 주기를 정하고 옮겨지는 파티션만 멈춥니다.',
      'group.instance.id':
        '인스턴스의 고정 ID입니다. 이 ID가 있는 정적 멤버는 종료해도 세션이 끝날 때까지 자리가 남고, 그 안에 돌아오면 리밸런싱 없이 파티션을 되찾습니다.',
      'auto.offset.reset':
        '커밋이 없거나 포지션이 로그 범위를 벗어났을 때 끝(`latest`)으로 갈지, 처음(`earliest`)으로 갈지, 예외를 던질지(`none`) 정합니다. 시뮬레이터에는 없지만 Kafka에는 `by_duration`도 있습니다.',
      'isolation.level':
        '`read_committed`이면 중단된 레코드를 건너뛰고, 열린 트랜잭션이 시작된 곳부터는 읽지 않습니다. `read_uncommitted`이면 하이 워터마크까지 모두 읽습니다.',
      'enable.auto.commit':
        '컨슈머가 포지션을 주기적으로 알아서 커밋할지 정합니다. 애플리케이션이 처리를 끝냈는지는 확인하지 않습니다.',
      'auto.commit.interval.ms': '자동 커밋의 주기입니다. 크래시가 나면 마지막 커밋 뒤에 읽은 레코드를 다시 읽습니다.',
      'session.timeout.ms':
        '하트비트가 끊긴 멤버를 그룹에서 내보내기까지의 시간입니다. 그동안 그 멤버의 파티션은 아무도 읽지 않습니다.',
      'heartbeat.interval.ms':
        '코디네이터에 하트비트를 보내는 주기입니다. 멤버는 그 응답으로 리밸런싱이 시작됐음을 압니다.',
      'max.poll.interval.ms':
        '`poll` 호출 사이에 허용되는 최대 간격입니다. 넘기면 하트비트가 정상이어도 파티션을 잃고 커밋도 실패합니다. 리밸런싱 때 그룹이 멤버를 기다리는 시간이기도 합니다.',
      'max.poll.records':
        '`poll` 한 번이 돌려주는 레코드의 최대 개수입니다. 이만큼을 `max.poll.interval.ms` 안에 처리할 수 있어야 합니다.',
      'metadata.max.age.ms':
        '메타데이터를 새로 받는 주기입니다. 그룹이 새 파티션을 읽기 시작하기까지 이만큼 걸릴 수 있습니다.',
      'default.api.timeout.ms':
        '`commitSync`가 `TimeoutException`을 던지기 전까지 코디네이터를 찾고 커밋을 재시도하는 시간입니다.',
      'request.timeout.ms':
        '컨슈머가 요청의 응답을 기다리는 시간입니다. 시뮬레이터에서는 `close`할 때의 마지막 커밋에만 적용됩니다.',
      'partition.assignment.strategy':
        '그룹이 파티션을 나누는 규칙입니다. Kafka는 클래스 이름의 목록을 받으며, 기본 목록인 `RangeAssignor`, `CooperativeStickyAssignor` 중 앞의 것이 쓰입니다. 실험에서는 짧은 이름 하나로 적습니다.',
    },
  },
};
