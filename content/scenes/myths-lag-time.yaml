format: 1
experiment: acks-whole-isr
view: latency
stops:
  waiting: waiting
  acked: "facts[type=send-acked].first.atMs"
values: { waited: ledger.first.latencyMs, sofar: marks.waiting.atMs }
ru:
  title: Сколько ждут отрезанного фолловера
  lead: Фолловер отрезан от лидера. Запись с `acks=all` ждёт, пока он не выбудет из ISR.
  captions:
    waiting: Прошло {sofar:duration}, а он всё ещё в ISR.
    acked: Его исключили, и запись подтверждена через {waited:duration}.
ko:
  title: 끊긴 팔로워를 얼마나 기다리나
  lead: 팔로워 하나가 리더와 끊겼습니다. `acks=all` 레코드는 그 팔로워가 ISR에서 빠질 때까지 기다립니다.
  captions:
    waiting: '{sofar:duration}{이/가} 지났는데 아직 ISR에 있습니다.'
    acked: 팔로워가 빠지고 {waited:duration} 만에 확인 응답이 왔습니다.
