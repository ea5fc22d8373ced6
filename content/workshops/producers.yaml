format: 1
minutes: 150
ko:
  title: 첫 이벤트에서 트랜잭션까지
  summary: 프로듀서의 눈으로 배치, 확인 응답, 재시도, 트랜잭션을 봅니다. Kafka를 몰라도 됩니다.
ru:
  title: От первого события до транзакций
  summary: Батчи, подтверждения, повторы и транзакции глазами продюсера. Знать Kafka не обязательно.
sections:
  - ko: 시작
    ru: Начало
    steps:
      - { use: opening/welcome, minutes: 4 }
      - { use: opening/method, minutes: 2 }
  - ko: Kafka는 왜 쓰는가
    ru: Зачем нужна Kafka
    steps:
      - { use: overview/order, minutes: 4 }
      - { use: overview/catch-up, minutes: 5 }
      - { use: overview/who-notices, minutes: 4 }
      - { use: overview/queue, minutes: 5, cut: true }
      - { use: log/append, minutes: 4 }
      - { use: partitions/idea, minutes: 3 }
      - { use: keys/route, minutes: 4 }
  - ko: 배치
    ru: Батчи
    steps:
      - { use: batches/linger, minutes: 5 }
      - { use: batches/tune, minutes: 7 }
      - { use: batches/buffer, minutes: 6, cut: true }
      - { use: batches/limits, minutes: 5, cut: true }
      - { use: opening/pause, minutes: 10 }
  - ko: 확인 응답과 재시도
    ru: Подтверждения и повторы
    steps:
      - { use: replication/roles, minutes: 3 }
      - { use: isr/cut, minutes: 7 }
      - { use: acks/settings, minutes: 3 }
      - { use: acks/after-crash, minutes: 6 }
      - { use: acks/side-by-side, minutes: 4 }
      - { use: acks/floor, minutes: 3 }
      - { use: retries/no-answer, minutes: 6 }
      - { use: retries/idempotence, minutes: 5 }
      - { use: opening/pause, minutes: 5 }
  - ko: 트랜잭션
    ru: Транзакции
    steps:
      - { use: transactions/markers, minutes: 5 }
      - { use: transactions/stable-offset, minutes: 5 }
      - { use: transactions/timeout, minutes: 4, cut: true }
      - { use: transactions/tune, minutes: 6, cut: true }
      - { use: transactions/fencing, minutes: 5 }
      - { use: offsets/bookmarks, minutes: 4 }
      - { use: transactions/exactly-once, minutes: 6 }
  - ko: 정리
    ru: Итоги
    steps:
      - { use: closing/recipe, minutes: 3 }
      - { use: closing/next, minutes: 2 }
