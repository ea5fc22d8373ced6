format: 1
experiment: poll-loop-slow
view: poll-clocks
from: before
stops:
  late: { at: "facts[type=poll-overdue].first.atMs + 2s" }
  again: { at: "facts[type=poll-overdue].1.atMs + 2s" }
  end: end
settings:
  max.poll.records: [1, 2, 500]
  max.poll.interval.ms: [9000, 15000]
values: { commit: committed.billing.orders-0 }
ru:
  title: Четыре медленные записи
  lead: На запись уходит 3 секунды, между вызовами `poll()` разрешено 9. Автокоммит — раз в секунду.
  captions:
    late: '`ant` исключён, но ещё работает. `bee` уже начал те же записи сначала.'
    again: '`bee` тоже не успел, и партиция вернулась к `ant`.'
    end: Записи обрабатывают снова и снова, а коммит так и стоит на оффсете {commit}.
  task: Разорвите круг одной настройкой.
ko:
  title: 느린 레코드 네 건
  lead: 한 건에 3초가 걸리고 `poll()` 간격은 9초까지입니다. 자동 커밋은 1초마다입니다.
  captions:
    late: '`ant`는 제외된 채로 계속 일합니다. `bee`는 같은 레코드를 처음부터 시작했습니다.'
    again: '`bee`도 시간을 넘겨 파티션이 `ant`에게 돌아왔습니다.'
    end: 같은 레코드를 몇 번이고 처리하는데 커밋은 여전히 {commit}번 오프셋입니다.
  task: 설정 하나로 반복을 끊어 보세요.
