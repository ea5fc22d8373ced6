format: 1
experiment: batches-linger
view: linger
variants: [none, usual, default]
stops:
  early: 44ms
  first: { at: 54ms, focus: [lane:2] }
  end: 105ms
values:
  many: { get: "facts[type=request-sent].count", variant: none }
  few: { get: "facts[type=request-sent].count", variant: default }
  wait: { get: "facts[type=request-sent].waitedMs.max", variant: default }
ru:
  title: Один поток, три настройки
  lead: Каждые 4 мс приходит маленькая запись, всего их 24. Время идёт слева направо.
  labels: ['`linger.ms=0`', '`linger.ms=5`', '`linger.ms=50`']
  captions:
    early: Без ожидания каждая запись уходит сама по себе. Нижний продюсер пока только копит.
    first: Срок вышел, и батч ушёл, хотя записи всё ещё идут. Часы запустила первая из них.
    end: 'Записи те же, а запросов {few} вместо {many}. Цена — до {wait:duration} ожидания.'
ko:
  title: 같은 흐름, 설정 셋
  lead: 작은 레코드가 4ms마다 하나씩, 모두 24건 들어옵니다. 시간은 오른쪽으로 흐릅니다.
  labels: ['`linger.ms=0`', '`linger.ms=5`', '`linger.ms=50`']
  captions:
    early: 기다리지 않으면 레코드가 하나씩 따로 떠납니다. 맨 아래 프로듀서는 아직 모으기만 합니다.
    first: 레코드가 계속 들어오는데도 시간이 되자 배치가 떠났습니다. 시계는 첫 레코드가 켰습니다.
    end: '같은 레코드에 요청이 {many}번에서 {few}번으로 줄었습니다. 대가는 최대 {wait:duration}의 대기입니다.'
