format: 1
experiment: acks-whole-isr
show: [basics]
from: "facts[type=appended].first.atMs"
stops:
  waiting: { at: waiting, focus: [broker:3, producer:app, record:paid, isr] }
  acked: "facts[type=send-acked].first.atMs"
values: { waited: ledger.first.latencyMs }
settings: { min.insync.replicas: [1, 2, 3] }
ru:
  title: Один фолловер отрезан
  lead: '`acks=all`, min ISR равен 1. Лидер дописал `paid`. Брокер 2 на связи, а брокер 3 от лидера отрезан.'
  captions:
    waiting: Копий давно две, а ответа нет. Брокер 3 всё ещё в ISR, и лидер ждёт его.
    acked: Брокер 3 выбыл из ISR, и только тогда пришло подтверждение — через {waited:duration}.
  task: Изменит ли что-нибудь другой min ISR?
ko:
  title: 팔로워 하나가 끊겼을 때
  lead: '`acks=all`이고 min ISR은 1입니다. 리더가 `paid`를 덧붙였습니다. 2번 브로커는 정상이고 3번은 리더와 끊겼습니다.'
  captions:
    waiting: 사본은 한참 전부터 둘인데 응답이 없습니다. 3번 브로커가 아직 ISR에 있어서 기다립니다.
    acked: 3번 브로커가 ISR에서 빠진 뒤에야 확인 응답이 왔습니다. {waited:duration} 걸렸습니다.
  task: min ISR을 바꾸면 달라질까요?
