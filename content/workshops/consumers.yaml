format: 1
minutes: 120
ko:
  title: 컨슈머와 전달 보장
  summary: 리밸런싱 루프, 이중 결제, 아웃박스, DLQ를 다룹니다. 토픽과 파티션을 아는 개발자를 위한 과정입니다.
ru:
  title: Консьюмеры и доставка
  summary: Цикл ребалансировок, двойное списание, outbox и DLQ. Для разработчиков, знакомых с топиками и партициями.
sections:
  - ko: 시작
    ru: Начало
    steps:
      - { use: opening/welcome, minutes: 4 }
      - { use: opening/method, minutes: 2 }
  - ko: 커밋과 그룹
    ru: Коммиты и группа
    steps:
      - { use: offsets/bookmarks, minutes: 4 }
      - { use: offsets/repeats, minutes: 6 }
      - { use: groups/idea, minutes: 3 }
  - ko: poll 루프
    ru: Цикл poll
    steps:
      - { use: poll-loop/clocks, minutes: 5 }
      - { use: poll-loop/loop, minutes: 6 }
      - { use: consumers/budget, minutes: 5 }
      - { use: poll-loop/break-out, minutes: 8 }
      - { use: poll-loop/deploy, minutes: 5, cut: true }
      - { use: poll-loop/protocols, minutes: 5, cut: true }
      - { use: poll-loop/coordinator, minutes: 5, cut: true }
      - { use: opening/pause, minutes: 10 }
  - ko: 한 번만 결제하기
    ru: Списать один раз
    steps:
      - { use: delivery/double-charge, minutes: 6 }
      - { use: delivery/guards, minutes: 6 }
      - { use: consumers/inbox, minutes: 5 }
      - { use: delivery/gateway, minutes: 5, cut: true }
      - { use: delivery/outbox, minutes: 7 }
      - { use: delivery/end-to-end, minutes: 7 }
  - ko: 처리에 실패한 레코드
    ru: Запись не обработалась
    steps:
      - { use: delivery/poison, minutes: 6 }
      - { use: delivery/retry-topic, minutes: 5, cut: true }
  - ko: 정리
    ru: Итоги
    steps:
      - { use: consumers/audit, minutes: 5 }
