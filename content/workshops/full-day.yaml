format: 1
minutes: 480
ko:
  title: 'Kafka의 저장과 복제'
  summary: 오전에는 로그와 컨슈머와 디스크를, 오후에는 복제와 장애 대응 실습을 다룹니다. 점심시간이 들어 있습니다.
ru:
  title: 'Как Kafka хранит и реплицирует данные'
  summary: Утром лог, консьюмеры и диск, после обеда репликация и разбор аварий. Обед входит в расписание.
sections:
  - ko: 시작
    ru: Начало
    steps:
      - { use: opening/welcome, minutes: 5 }
      - { use: opening/method, minutes: 3 }
  - ko: 로그
    ru: Лог
    steps:
      - { use: log/append, minutes: 5 }
      - { use: log/readers, minutes: 7 }
      - { use: log/after-reading, minutes: 6 }
      - { use: log/read-order, minutes: 5, cut: true }
  - ko: 파티션과 키
    ru: Партиции и ключи
    steps:
      - { use: partitions/idea, minutes: 4 }
      - { use: partitions/next-offset, minutes: 4 }
      - { use: partitions/late-reader, minutes: 6 }
      - { use: partitions/split, minutes: 5, cut: true }
      - { use: keys/route, minutes: 6 }
      - { use: keys/hot, minutes: 5 }
      - { use: keys/repartition, minutes: 7 }
      - { use: keys/no-key, minutes: 6, cut: true }
      - { use: opening/pause, minutes: 15 }
  - ko: 오프셋과 컨슈머 그룹
    ru: Оффсеты и группы
    steps:
      - { use: offsets/bookmarks, minutes: 6 }
      - { use: offsets/lag, minutes: 5 }
      - { use: offsets/repeats, minutes: 6 }
      - { use: offsets/gap, minutes: 5 }
      - { use: offsets/no-gap, minutes: 10, cut: true }
      - { use: groups/idea, minutes: 4 }
      - { use: groups/leave, minutes: 7 }
      - { use: groups/new-partition, minutes: 6 }
  - ko: 세그먼트와 보존 정책
    ru: Сегменты и хранение
    steps:
      - { use: storage/roll, minutes: 6 }
      - { use: storage/survivors, minutes: 6 }
      - { use: storage/power, minutes: 5 }
      - { use: storage/week, minutes: 6 }
      - { use: storage/expiry, minutes: 6, cut: true }
      - { use: storage/compact, minutes: 7 }
      - { use: storage/gaps, minutes: 6, cut: true }
      - { use: opening/lunch, minutes: 60 }
  - ko: 복제와 ISR
    ru: Репликация и ISR
    steps:
      - { use: replication/recap, minutes: 3 }
      - { use: replication/roles, minutes: 4 }
      - { use: replication/dead-disk, minutes: 5 }
      - { use: replication/fetch, minutes: 7 }
      - { use: replication/watermark, minutes: 6 }
      - { use: isr/cut, minutes: 8 }
      - { use: isr/slow, minutes: 6 }
      - { use: isr/quiet, minutes: 5, cut: true }
  - ko: 확인 응답
    ru: Подтверждения
    steps:
      - { use: acks/settings, minutes: 4 }
      - { use: acks/after-crash, minutes: 6 }
      - { use: acks/side-by-side, minutes: 5 }
      - { use: acks/break-it, minutes: 7, cut: true }
      - { use: acks/copies, minutes: 6 }
      - { use: acks/floor, minutes: 4 }
      - { use: acks/visible, minutes: 6 }
      - { use: acks/night, minutes: 10 }
      - { use: opening/pause, minutes: 15 }
  - ko: 리더 교체
    ru: Смена лидера
    steps:
      - { use: failover/crash, minutes: 6 }
      - { use: failover/diverge, minutes: 6 }
      - { use: failover/two-leaders, minutes: 6, cut: true }
      - { use: failover/unclean, minutes: 7 }
      - { use: failover/last-replica, minutes: 8 }
  - ko: 재시도
    ru: Повторы
    steps:
      - { use: retries/no-answer, minutes: 6 }
      - { use: retries/idempotence, minutes: 5 }
      - { use: retries/ride-it-out, minutes: 9, cut: true }
      - { use: opening/pause, minutes: 10 }
  - ko: 클러스터 설계
    ru: Проектирование кластера
    steps:
      - { use: design/more-brokers, minutes: 6 }
      - { use: design/two-zones, minutes: 6 }
      - { use: design/upgrade, minutes: 14, cut: true }
  - ko: 장애 대응
    ru: Дежурство
    steps:
      - { use: incidents/briefing, minutes: 2 }
      - { use: incidents/timeout, minutes: 10 }
      - { use: incidents/silent, minutes: 10 }
      - { use: incidents/zone, minutes: 9, cut: true }
  - ko: 정리
    ru: Итоги
    steps:
      - { use: closing/recipe, minutes: 5 }
      - { use: closing/audit, minutes: 5 }
      - { use: closing/next, minutes: 3 }
