format: 1
experiment: replication-dead-disk
view: copies
show: [basics]
from: written
stops:
  dead: { at: "facts[type=broker-down].first.atMs", focus: [broker:1] }
  end: end
actions: [wipe]
ru:
  title: Один диск, два топика
  lead: У топика `solo` одна копия, у `trio` — три. Обе записи продюсер считает сохранёнными.
  captions:
    dead: Диск брокера 1 пуст. Пропало всё, что на нём лежало.
    end: Записи `one` больше нет нигде. У `two` остались две копии.
  task: Сотрите ещё один диск. Переживёт ли это `two`?
ko:
  title: 디스크 하나, 토픽 둘
  lead: '`solo` 토픽은 사본이 1개, `trio`는 3개입니다. 프로듀서는 두 레코드 모두 저장됐다고 알고 있습니다.'
  captions:
    dead: 1번 브로커의 디스크가 비었습니다. 거기 있던 것은 모두 사라졌습니다.
    end: '`one`은 이제 어디에도 없습니다. `two`는 사본 2개가 남았습니다.'
  task: 디스크를 하나 더 지워 보세요. `two`는 살아남을까요?
