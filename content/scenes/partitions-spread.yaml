format: 1
experiment: partitions-spread
view: hosts
from: step 4
stops:
  stopped: { at: step 6, focus: [broker:2] }
  down: { at: down, focus: [held, broker:2, record:b2, record:a2] }
  end: { at: end, focus: [held, broker:2] }
values: { waited: "ledger[value=j2].first.latencyMs" }
ru:
  title: Один брокер из трёх остановят
  lead: У каждого брокера по партиции. Брокер 2 остановят, а пользователи кликнут ещё раз.
  captions:
    stopped: Брокер 2 остановлен, а с ним и партиция, где живёт `joe`.
    down: '`b2` и `a2` уже в логах. `j2` продюсер держит у себя.'
    end: Брокер вернулся, и `j2` легла в свою партицию через {waited:duration}. Остальные не ждали.
ko:
  title: 브로커 세 대 중 한 대가 멈추면
  lead: 브로커마다 파티션이 하나씩 있습니다. 2번 브로커가 멈춘 뒤 세 사용자가 한 번 더 클릭합니다.
  captions:
    stopped: 2번 브로커가 멈췄습니다. `joe`의 파티션도 함께 멈췄습니다.
    down: '`b2`와 `a2`는 벌써 로그에 있습니다. `j2`는 프로듀서가 들고 있습니다.'
    end: 브로커가 돌아와 `j2`가 {waited:duration} 만에 제 파티션에 들어갔습니다. 나머지는 기다리지 않았습니다.
