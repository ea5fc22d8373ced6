format: 1
minutes: 180
ko:
  title: '로그에서 페일오버까지'
  summary: 파티션과 오프셋에서 시작해 복제, 유실, 중복까지 갑니다. Kafka를 몰라도 됩니다.
ru:
  title: 'От лога до смены лидера'
  summary: От партиций и оффсетов до репликации, потерь и дубликатов. Знать Kafka не обязательно.
sections:
  - ko: 시작
    ru: Начало
    steps:
      - { use: opening/welcome, minutes: 4 }
      - { use: opening/method, minutes: 2 }
  - ko: 로그와 파티션
    ru: Лог и партиции
    steps:
      - { use: log/append, minutes: 4 }
      - { use: log/after-reading, minutes: 5 }
      - { use: partitions/idea, minutes: 3 }
      - { use: partitions/late-reader, minutes: 6 }
      - { use: keys/route, minutes: 4 }
      - { use: keys/repartition, minutes: 6, cut: true }
  - ko: 컨슈머
    ru: Консьюмеры
    steps:
      - { use: offsets/bookmarks, minutes: 5 }
      - { use: offsets/repeats, minutes: 6 }
      - { use: groups/leave, minutes: 6, cut: true }
      - { use: opening/pause, minutes: 10 }
  - ko: 복제와 ISR
    ru: Репликация и ISR
    steps:
      - { use: replication/roles, minutes: 3 }
      - { use: replication/dead-disk, minutes: 4, cut: true }
      - { use: replication/fetch, minutes: 6 }
      - { use: replication/watermark, minutes: 6 }
      - { use: isr/cut, minutes: 7 }
      - { use: isr/slow, minutes: 5, cut: true }
  - ko: 확인 응답
    ru: Подтверждения
    steps:
      - { use: acks/settings, minutes: 3 }
      - { use: acks/after-crash, minutes: 6 }
      - { use: acks/side-by-side, minutes: 4 }
      - { use: acks/break-it, minutes: 6, cut: true }
      - { use: opening/pause, minutes: 10 }
      - { use: acks/copies, minutes: 6 }
      - { use: acks/floor, minutes: 3 }
      - { use: acks/night, minutes: 9 }
  - ko: 리더 교체
    ru: Смена лидера
    steps:
      - { use: failover/crash, minutes: 5 }
      - { use: failover/unclean, minutes: 6 }
      - { use: failover/last-replica, minutes: 7, cut: true }
  - ko: 재시도
    ru: Повторы
    steps:
      - { use: retries/no-answer, minutes: 6 }
      - { use: retries/idempotence, minutes: 5 }
  - ko: 정리
    ru: Итоги
    steps:
      - { use: design/more-brokers, minutes: 6, cut: true }
      - { use: closing/recipe, minutes: 4 }
      - { use: closing/next, minutes: 2 }
