format: 1
experiment: isr-passed-over
show: [basics, before-acks]
from: outside
stops:
  elected: { at: "facts[type=leader-elected].first.atMs", focus: [broker:2, broker:3] }
  end: { at: end, focus: [broker:2, broker:3] }
values: { leader: partitions.orders-0.leader }
ru:
  title: Лидер уходит
  lead: Брокер 2 работает, но отрезан от брокера 1 и выбыл из ISR. Сейчас брокер 1 остановят.
  captions:
    elected: Лидером стал брокер {leader} из ISR. У брокера 2 нет записи `paid`.
    end: С новым лидером связь есть. Брокер 2 забрал `paid` и сам вернулся в ISR.
ko:
  title: 리더가 떠날 때
  lead: 2번 브로커는 살아 있지만 1번과 끊겨 ISR에서 빠졌습니다. 곧 1번을 종료합니다.
  captions:
    elected: ISR에 있던 {leader}번이 리더가 됐습니다. 2번에는 `paid`가 없습니다.
    end: 새 리더와는 연결이 됩니다. 2번은 `paid`를 가져오고 스스로 ISR에 돌아왔습니다.
