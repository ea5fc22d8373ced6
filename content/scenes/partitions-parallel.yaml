format: 1
experiment: partitions-parallel
view: workers
variants: [default, one]
stops:
  dealt: { at: step 4, focus: [consumer:w1, consumer:w2, consumer:w3] }
  first: 5s
  early: early
values:
  three: marks.early.consumers.*.read.flat.count
  one: { get: marks.early.consumers.*.read.flat.count, variant: one }
ru:
  title: Три обработчика, шесть записей
  labels: [Три партиции, Одна партиция]
  lead: '`w1`, `w2` и `w3` — одна группа. Каждый тратит на запись две секунды.'
  captions:
    dealt: Группа раздала партиции. Где партиция одна, двоим ничего не досталось.
    first: Пришли записи. Каждый, у кого есть партиция, взял первую.
    early: За одно и то же время прочитано {three} против {one}. Лишние обработчики не помогают.
ko:
  title: 워커 셋, 레코드 여섯 개
  labels: [파티션 3개, 파티션 1개]
  lead: '`w1`, `w2`, `w3`은 한 그룹입니다. 레코드 하나에 2초씩 걸립니다.'
  captions:
    dealt: 그룹이 파티션을 나눴습니다. 파티션이 하나인 쪽은 둘이 빈손입니다.
    first: 레코드가 도착하자 파티션을 맡은 워커가 하나씩 가져갔습니다.
    early: 같은 시간에 읽은 레코드는 {three}개 대 {one}개입니다. 남는 워커는 도움이 안 됩니다.
