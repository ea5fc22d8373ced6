format: 1
minutes: 22
ru:
  title: Наш кластер платежей
  summary: Что будет, если упадёт лидер.
sections:
  - ru: Разбор
    steps:
      - use: opening/welcome
      - kind: run
        minutes: 5
        experiment: our-cluster
        stops: [written, end]
        values: { leader: partitions.payments-0.leader }
        ru:
          title: Лидер упал
          captions:
            end: Новый лидер — брокер {leader}.
          notes: |
            Спросите, кто станет лидером.
            Min ISR у нас равен {settings.min.insync.replicas}.
      - { kind: question, minutes: 4, quiz: our-leader }
      - { kind: break, minutes: 3 }
      - { kind: question, minutes: 6, quiz: acks-after-crash, params: { acks: all }, cut: true }
