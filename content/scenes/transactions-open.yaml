format: 1
experiment: transactions-open
view: transaction-log
from: before
stops:
  opened: { at: opened, focus: [log, producer:app, consumer:billing] }
  held: held
values: { stable: marks.held.partitions.orders-0.lastStableOffset }
ru:
  title: Два продюсера, одна партиция
  lead: '`shop` пишет `s0`, `s1` и `s2` без транзакций. После `s0` продюсер `app` запишет `a0` и не станет спешить с коммитом.'
  captions:
    opened: Судьба `a0` не решена. Перед ней встала линия LSO, граница для `read_committed`.
    held: '`s1` и `s2` подтверждены, но `billing` стоит на оффсете {stable} и ждёт чужую транзакцию.'
ko:
  title: 프로듀서 둘, 파티션 하나
  lead: '`shop`은 트랜잭션 없이 `s0`, `s1`, `s2`를 씁니다. `app`은 `s0` 다음에 `a0`을 쓰고 커밋을 미룹니다.'
  captions:
    opened: '`a0`의 운명이 정해지지 않아 `read_committed`의 경계인 LSO 선이 그 앞에서 멈췄습니다.'
    held: '`s1`과 `s2`는 확인 응답을 받았지만 `billing`은 {stable}번 오프셋에서 남의 트랜잭션을 기다립니다.'
