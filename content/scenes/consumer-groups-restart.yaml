format: 1
experiment: consumer-groups-replacement
view: group
variants: [default, sticky]
from: before
stops:
  rejoined: rejoined
  waiting: waiting
values: { done: { get: marks.waiting.consumers.ant.read.count, variant: sticky } }
ru:
  title: Замена пришла сразу
  labels: ['`range`', '`cooperative-sticky`']
  lead: Сейчас `bee` упадёт, и вместо него тут же запустят `cat`.
  captions:
    rejoined: Ребалансировка ждёт упавшего. С `range` здоровый `ant` уже отдал партицию.
    waiting: С `range` стоит вся группа. С кооперативной стратегией `ant` обработал {done} {done:запись|записи|записей}.
ko:
  title: 대체 멤버가 바로 들어올 때
  labels: ['`range`', '`cooperative-sticky`']
  lead: 곧 `bee`가 죽고, 그 자리에 `cat`이 바로 뜹니다.
  captions:
    rejoined: 리밸런싱이 죽은 멤버를 기다립니다. `range`에서는 `ant`도 파티션을 내놓았습니다.
    waiting: '`range`에서는 그룹 전체가 멈췄습니다. 협력적 전략의 `ant`는 {done}건을 처리했습니다.'
