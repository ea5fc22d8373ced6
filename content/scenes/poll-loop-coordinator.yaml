format: 1
experiment: poll-loop-coordinator
show: [basics, before-acks]
from: before
stops:
  gone: { at: "facts[type=broker-down].first.atMs + 100ms", focus: [partition:__consumer_offsets-0] }
  read: { at: "facts[type=records-read].last.atMs", focus: [consumer:ant, record:o1] }
  end: end
ru:
  title: Остановили один брокер из трёх
  lead: У `orders` три реплики. Коммиты группы лежат в `__consumer_offsets`, на брокере 3.
  captions:
    gone: У `orders` лидер на месте, а партиция с коммитами осталась без лидера.
    read: Продюсер пишет, и `ant` читает дальше.
    end: Коммит принять некому, и он закончился `TimeoutException`.
ko:
  title: 브로커 셋 중 하나를 내렸을 때
  lead: '`orders`는 복제본이 3개입니다. 그룹의 커밋은 3번 브로커의 `__consumer_offsets`에 있습니다.'
  captions:
    gone: '`orders`의 리더는 그대로인데 커밋이 든 파티션은 리더를 잃었습니다.'
    read: 프로듀서는 계속 쓰고 `ant`도 계속 읽습니다.
    end: 커밋은 받아 줄 곳이 없어 `TimeoutException`으로 끝났습니다.
