format: 1
experiment: isr-cut
view: isr-timer
from: 3400ms
stops:
  stalled: { at: stalled, focus: [broker:3, writes] }
  shrunk: { at: "facts[type=isr-changed].first.atMs + 200ms", focus: [broker:3, writes] }
  recovered: shrunk
  end: end
values: { longest: ledger.latencyMs.max, usual: ledger.14.latencyMs }
settings: { replica.lag.time.max.ms: [3000, 6000, 10000] }
ru:
  title: Фолловер отрезан от лидера
  lead: Продюсер отправляет по записи в секунду. Сейчас лидер потеряет связь с брокером 3.
  captions:
    stalled: Брокер 3 отрезан, но ещё в ISR. Его таймер идёт к лимиту, а записи стоят в очереди.
    shrunk: Брокер 3 ушёл в запас, и очередь прошла разом. Первая запись ждала {longest:duration}.
    recovered: Связи по-прежнему нет, а ответ снова приходит за {usual:duration}.
    end: Сеть починили, брокер 3 вернулся. Записи стояли, только пока он был и отрезан, и в ISR.
  task: Поменяйте лимит ожидания.
ko:
  title: 리더와 끊긴 팔로워
  lead: 프로듀서가 1초에 하나씩 보냅니다. 곧 리더와 3번 브로커의 연결이 끊깁니다.
  captions:
    stalled: 3번은 끊겼지만 아직 ISR에 있습니다. 타이머가 한도를 향해 가는 동안 쓰기가 밀립니다.
    shrunk: 3번이 2군으로 내려가자 밀린 쓰기가 한꺼번에 풀렸습니다. 가장 긴 대기는 {longest:duration}입니다.
    recovered: 연결은 여전히 끊겨 있는데 다시 {usual:duration} 만에 응답이 옵니다.
    end: 연결이 복구돼 3번도 돌아왔습니다. 쓰기는 3번이 끊긴 채 ISR에 있던 동안만 멈췄습니다.
  task: 기다리는 한도를 바꿔 보세요.
