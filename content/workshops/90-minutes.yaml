format: 1
minutes: 90
ko:
  title: '성공한 레코드는 어떻게 사라지는가'
  summary: 복제, ISR, acks, 리더 교체를 다룹니다. Kafka를 조금 써 본 사람에게 맞습니다.
ru:
  title: 'Как пропадает подтверждённая запись'
  summary: Репликация, ISR, acks и смена лидера. Для тех, кто уже немного работал с Kafka.
sections:
  - ko: 시작
    ru: Начало
    steps:
      - { use: opening/welcome, minutes: 4 }
      - { use: opening/method, minutes: 2 }
      - { use: opening/primer, minutes: 3 }
  - ko: 복제와 ISR
    ru: Репликация и ISR
    steps:
      - { use: replication/roles, minutes: 3 }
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
      - { use: opening/pause, minutes: 5 }
      - { use: acks/copies, minutes: 6 }
      - { use: acks/floor, minutes: 3 }
      - { use: acks/night, minutes: 9 }
  - ko: 리더 교체
    ru: Смена лидера
    steps:
      - { use: failover/crash, minutes: 5, cut: true }
      - { use: failover/last-replica, minutes: 7, cut: true }
  - ko: 정리
    ru: Итоги
    steps:
      - { use: closing/recipe, minutes: 4 }
      - { use: closing/next, minutes: 2 }
