format: 1
experiment: batches-buffer
view: batching
from: step 2 - 1ms
stops:
  full: "facts[type=buffer-full].first.atMs - 1ms"
  blocked: { at: "facts[type=send-failed].first.atMs - 100ms", focus: [calls, memory] }
  failed: { at: "facts[type=send-failed].first.atMs", focus: [calls] }
  end: "facts[type=send-acked].last.atMs"
values: { wait: "facts[type=send-failed].first.afterMs" }
settings: { max.block.ms: [2000, 60000] }
ru:
  title: Семь записей и выключенный брокер
  lead: Мы оставили продюсеру память на три батча, по две записи в каждом. Брокер вернётся секунд через шесть.
  captions:
    full: Шесть вызовов прошли как ни в чём не бывало. Память кончилась.
    blocked: Седьмой `send()` не возвращается. Поток приложения стоит и ждёт места.
    failed: 'Через `max.block.ms`, здесь {wait:duration}, продюсер отказался от этой записи.'
    end: Брокер вернулся и получил всё, что лежало в буфере. Седьмой записи там не было.
  task: Разрешите `send()` ждать дольше.
ko:
  title: 레코드 일곱 건과 꺼진 브로커
  lead: 프로듀서의 메모리를 두 건짜리 배치 세 개 분량으로 줄였습니다. 브로커는 6초쯤 뒤에 돌아옵니다.
  captions:
    full: 여섯 번의 호출은 아무 일 없다는 듯 끝났습니다. 메모리가 다 찼습니다.
    blocked: 일곱째 `send()`가 반환되지 않습니다. 애플리케이션 스레드가 멈춰 자리를 기다립니다.
    failed: '`max.block.ms`인 {wait:duration}가 지나자 프로듀서는 이 레코드를 포기했습니다.'
    end: 브로커가 돌아와 버퍼에 있던 것을 모두 받았습니다. 일곱째 레코드는 거기 없었습니다.
  task: '`send()`가 더 오래 기다리게 해 보세요.'
