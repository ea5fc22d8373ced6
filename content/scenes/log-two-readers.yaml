format: 1
experiment: log-two-readers
view: log-and-queue
from: step 2
stops:
  billing: { at: step 3, focus: [consumer:billing, stored] }
  end: end
ru:
  title: Лог и очередь, два читателя
  lead: Одни и те же записи лежат в логе и в очереди. Первым читает `billing`.
  captions:
    billing: '`billing` взял две записи. Очередь их удалила, а в логе сдвинулась только его позиция.'
    end: Из лога `audit` читает с самого начала. Из очереди ему достаётся то, что осталось.
  task: Теперь почитайте за них сами.
ko:
  title: 로그와 큐, 읽는 쪽은 둘
  lead: 같은 레코드가 로그와 큐에 들어 있습니다. `billing`이 먼저 읽습니다.
  captions:
    billing: '`billing`이 두 건을 가져갔습니다. 큐는 그 둘을 지웠고, 로그에서는 포지션만 움직였습니다.'
    end: '`audit`은 로그에서는 처음부터 읽습니다. 큐에서는 남은 것을 받습니다.'
  task: 이제 직접 읽어 보세요.
