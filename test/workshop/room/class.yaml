format: 1
ko: { title: 시험 수업 }
ru: { title: Пробное занятие }
sections:
  - ko: 전부
    ru: Всё
    steps:
      - kind: slide
        minutes: 1
        join: true
        ko: { title: 환영합니다, points: [곧 시작합니다.], notes: 강사만 읽는 메모 }
        ru: { title: Добро пожаловать, points: [Скоро начнём.], notes: Заметка для ведущего }
      - { kind: question, minutes: 5, quiz: acks-after-crash }
      - { kind: question, minutes: 5, quiz: replication-where-is-watermark }
      - { kind: question, minutes: 5, quiz: acks-event-order }
      - { kind: question, minutes: 5, quiz: acks-what-is-visible }
      - kind: run
        minutes: 5
        experiment: acks-break-it
        settings: { acks: [1, all] }
        actions: [kill, cut]
        ko: { title: 직접 해 보기, task: 레코드를 잃어 보세요. }
        ru: { title: Попробуйте сами, task: Потеряйте запись. }
      - { kind: challenge, minutes: 8, quiz: log-wrong-clock }
      - { kind: challenge, minutes: 8, quiz: acks-lose-it }
