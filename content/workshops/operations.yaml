format: 1
minutes: 105
ko:
  title: 쿼럼과 운영
  summary: 컨트롤러 장애, 파티션 이동, 브로커 교체를 다룹니다. 복제와 acks를 아는 운영자를 위한 과정입니다.
ru:
  title: Кворум и эксплуатация
  summary: Отказы контроллеров, перенос партиций, замена брокера. Для дежурных, знакомых с репликацией и acks.
sections:
  - ko: 시작
    ru: Начало
    steps:
      - { use: opening/welcome, minutes: 4 }
      - { use: opening/method, minutes: 2 }
      - { use: isr/cut, minutes: 6, cut: true }
      - { use: design/more-brokers, minutes: 6 }
  - ko: 컨트롤러 쿼럼
    ru: Кворум контроллеров
    steps:
      - { use: failover/crash, minutes: 5 }
      - { use: quorum/two-rules, minutes: 5 }
      - { use: quorum/no-majority, minutes: 6 }
      - { use: quorum/combined, minutes: 4, cut: true }
      - { use: quorum/zones, minutes: 5 }
      - { use: quorum/either-zone, minutes: 7 }
      - { use: opening/pause, minutes: 10 }
  - ko: 복제본 옮기기
    ru: Перенос реплик
    steps:
      - { use: operations/move, minutes: 5 }
      - { use: poll-loop/coordinator, minutes: 5 }
      - { use: operations/grow, minutes: 5 }
      - { use: operations/grow-safely, minutes: 7 }
      - { use: operations/repair, minutes: 5 }
  - ko: 물려받은 클러스터
    ru: Кластер по наследству
    steps:
      - { use: operations/minimum, minutes: 5, cut: true }
      - { use: operations/older-cluster, minutes: 6, cut: true }
  - ko: 정리
    ru: Итоги
    steps:
      - { use: closing/audit, minutes: 5 }
      - { use: closing/next, minutes: 2 }
