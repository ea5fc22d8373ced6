format: 1
experiment: segments-cache
view: page-cache
from: 4500ms
values: { misses: "cacheReads[consumer=replay][isHit=false].count" }
stops:
  tail: { at: step 3, focus: [cache, consumer:live] }
  replay: { at: 13700ms, focus: [cache, consumer:replay] }
  end: end
ru:
  title: Два консьюмера, одни записи
  lead: '`live` читает записи по мере появления. `replay` подключится на двенадцатой и начнёт с нуля.'
  captions:
    tail: '`live` берёт только что записанное, а оно ещё в памяти. Начало лога уже вытеснено.'
    replay: '`replay` идёт за старым на диск и вытесняет из памяти более свежее.'
    end: Записи те же, но `live` не тронул диск, а `replay` прочитал с него {misses}.
  task: Задержите `live`, допишите лог и отпустите его.
ko:
  title: 컨슈머 둘, 같은 레코드
  lead: '`live`는 레코드가 들어오는 대로 읽습니다. `replay`는 열두 개가 쌓였을 때 합류해 처음부터 읽습니다.'
  captions:
    tail: '`live`가 읽는 것은 방금 쓴 레코드라 아직 메모리에 있습니다. 로그 앞쪽은 이미 밀려났습니다.'
    replay: '`replay`는 옛 레코드를 디스크에서 읽으면서 더 새로운 레코드를 메모리에서 밀어냅니다.'
    end: 같은 레코드인데 `live`는 디스크를 읽지 않았고 `replay`는 {misses}개를 읽었습니다.
  task: '`live`를 멈추고 레코드를 더 쓴 다음 다시 읽게 해 보세요.'
