format: 1
experiment: poll-loop-slow
view: poll-clocks
variants: [long-session, small-batches]
from: before
stops:
  first: facts[type=records-read].3.atMs + 2s
  end: end
ru:
  title: Две правки конфигурации
  labels: ['`session.timeout.ms=300000`', '`max.poll.records=2`']
  lead: Те же четыре записи по 3 секунды и тот же срок в 9 секунд.
  captions:
    first: С долгой сессией `ant` снова исключён. С малой порцией он успел вызвать `poll()` и сделать коммит.
    end: Скорость обработки одинакова, но закоммитить работу удалось только второй группе.
ko:
  title: 두 가지 설정 변경
  labels: ['`session.timeout.ms=300000`', '`max.poll.records=2`']
  lead: 3초짜리 레코드 네 건과 제한 시간 9초는 그대로입니다.
  captions:
    first: 세션을 늘려도 `ant`는 또 제외됩니다. 조금씩 받는 쪽은 제때 `poll()`을 불러 커밋했습니다.
    end: 처리 속도는 같은데 커밋까지 마친 것은 두 번째 그룹뿐입니다.
