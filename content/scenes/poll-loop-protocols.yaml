format: 1
experiment: poll-loop-protocols
view: poll-clocks
variants: [default, cooperative, consumer]
from: before
stops:
  joined: facts[type=record-sent].first.atMs - 1ms
  waiting: waiting
ru:
  title: Один занят, другой вступает
  labels: ['Eager: `range`', '`cooperative-sticky`', '`group.protocol=consumer`']
  lead: '`ant` займётся долгой работой, и тут запустят `cat`.'
  captions:
    joined: При eager здоровый `bee` отдал партицию и ждёт, когда освободится `ant`.
    waiting: Вверху `bee` стоит, в середине читает без коммита, внизу и читает, и коммитит.
ko:
  title: 하나는 바쁘고 하나는 들어올 때
  labels: ['Eager: `range`', '`cooperative-sticky`', '`group.protocol=consumer`']
  lead: '`ant`가 긴 작업을 시작한 직후 `cat`이 뜹니다.'
  captions:
    joined: eager에서는 멀쩡한 `bee`가 파티션을 내놓고 `ant`를 기다립니다.
    waiting: 첫 그룹의 `bee`는 멈췄고, 둘째는 커밋 없이 읽고, 셋째는 읽고 커밋까지 합니다.
