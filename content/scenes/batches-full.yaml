format: 1
experiment: batches-full
view: batching
stops:
  first: "facts[type=send-acked].first.atMs"
  early: early
  end: "facts[type=send-acked].last.atMs"
values:
  quick: "facts[type=request-sent].first.waitedMs"
  slow: "facts[type=request-sent].last.waitedMs"
settings: { batch.size: [8192, 16384, 65536] }
ru:
  title: Семь крупных записей
  lead: '`linger.ms` — 5 с, `batch.size` — 16 КиБ. Каждые 200 мс приходит запись почти в 5 КиБ.'
  captions:
    first: Четвёртая запись не поместилась и открыла новый батч. Полный ушёл сразу.
    early: Прошло три секунды. Ушёл и второй батч, а седьмой записи заполнить свой не с кем.
    end: 'Полные батчи ждали по {quick:duration}. Седьмая запись ушла только теперь, прождав все {slow:duration}.'
  task: Измените `batch.size`. Когда ожидание станет дольше?
ko:
  title: 큼직한 레코드 일곱 건
  lead: '`linger.ms`는 5초, `batch.size`는 16KiB입니다. 5KiB쯤 되는 레코드가 200ms마다 들어옵니다.'
  captions:
    first: 넷째 레코드가 들어가지 못해 새 배치를 열었습니다. 가득 찬 배치는 바로 떠났습니다.
    early: 3초가 지났습니다. 둘째 배치도 떠났지만 일곱째 레코드는 배치를 함께 채울 짝이 없습니다.
    end: '가득 찬 배치는 {quick:duration}만 기다렸습니다. 일곱째 레코드는 {slow:duration}를 다 채우고 이제야 떠났습니다.'
  task: '`batch.size`를 바꿔 보세요. 언제 대기가 길어질까요?'
