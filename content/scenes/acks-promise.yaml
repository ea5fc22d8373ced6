format: 1
experiment: acks-leader-dies
variant: acks-1
from: before-crash
stops:
  dead: { at: "facts[type=broker-down].first.atMs", focus: [broker:1] }
  elected: { at: step 9, focus: [broker:1, broker:2] }
  end: { at: end, focus: [record:paid, record:sent] }
values: { leader: partitions.orders-0.leader, offset: "sends[value=paid].first.offset" }
ru:
  title: Лидер падает сразу после ответа
  lead: Лидер отрезан от фолловеров. Он принял `paid` и уже ответил продюсеру «записано».
  captions:
    dead: Лидер упал. Единственная копия `paid` осталась на его диске.
    elected: Новый лидер — брокер {leader}. Про `paid` он ничего не знает.
    end: Подтверждённая запись потеряна, а её оффсет {offset} достался следующей.
ko:
  title: 응답 직후에 죽는 리더
  lead: 리더가 팔로워들과 끊겼습니다. 그 상태로 `paid`를 받고 프로듀서에게 성공이라고 답했습니다.
  captions:
    dead: 리더가 죽었습니다. `paid`의 사본은 그 디스크에만 있습니다.
    elected: 새 리더는 {leader}번 브로커입니다. `paid`는 본 적도 없습니다.
    end: 확인 응답까지 받은 레코드가 유실됐고, {offset}번 오프셋은 다음 레코드가 가져갔습니다.
