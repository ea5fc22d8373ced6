format: 1
experiment: isr-idle
view: isr-timer
from: step 2
stops:
  quiet: { at: quiet, focus: [broker:3] }
  written: { at: "facts[type=appended].last.atMs + 100ms", focus: [broker:3, writes] }
  end: end
values: { waited: ledger.last.latencyMs }
ru:
  title: Обрыв на тихой партиции
  lead: Лимит — {settings.replica.lag.time.max.ms:duration}. Брокер 3 сейчас отрежут, а новых записей не будет вдвое дольше лимита.
  captions:
    quiet: Лимит давно прошёл, а брокер 3 в ISR. Он ничего не пропустил, и таймер не идёт.
    written: Пришла запись, и таймер сразу за чертой — счёт идёт с последнего запроса брокера 3.
    end: Из ISR его вывел не обрыв, а первая пропущенная запись. Она ждала {waited:duration}.
ko:
  title: 조용한 파티션에서 끊기면
  lead: 한도는 {settings.replica.lag.time.max.ms:duration}입니다. 곧 3번 브로커가 끊기고, 한도의 두 배가 넘도록 쓰기가 없습니다.
  captions:
    quiet: 한도가 한참 지나도 3번은 ISR에 있습니다. 놓친 것이 없어 타이머가 돌지 않습니다.
    written: 레코드가 들어오자 타이머가 단번에 눈금을 넘습니다. 3번의 마지막 요청부터 세기 때문입니다.
    end: 3번은 끊겼을 때가 아니라 레코드를 놓친 뒤에 빠졌습니다. 그 레코드는 {waited:duration} 기다렸습니다.
