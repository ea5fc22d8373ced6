format: 1
ko: { title: 시험 발표 }
ru: { title: Пробный доклад }
sections:
  - ko: 전부
    ru: Всё
    steps:
      - kind: slide
        minutes: 2
        join: true
        ko: { title: 환영합니다, points: [곧 시작합니다.], notes: 비밀 메모 }
        ru: { title: Добро пожаловать, points: [Скоро начнём.], notes: Тайная заметка }
      - kind: run
        minutes: 5
        experiment: acks-leader-dies
        stops: { early: 2s, end: end }
        settings: { acks: [1, all] }
        ko: { title: 리더가 죽습니다, captions: { early: 아직 무사합니다. }, task: 설정을 바꿔 보세요. }
        ru: { title: Лидер падает, captions: { early: Пока всё цело. }, task: Измените настройку. }
      - { kind: question, minutes: 6, quiz: acks-after-crash, params: { acks: 1 } }
      - { kind: question, minutes: 3, quiz: replication-where-is-watermark, discuss: false, cut: true }
      - { kind: break, minutes: 10 }
      - { kind: question, minutes: 7, quiz: acks-event-order, cut: true }
      - { kind: challenge, minutes: 8, quiz: acks-lose-it }
