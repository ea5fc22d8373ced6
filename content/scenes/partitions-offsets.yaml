format: 1
experiment: partitions-offsets
view: merge
from: step 2
stops:
  sent: { at: "facts[type=send-acked].last.atMs", focus: [key:kim] }
  end: { at: end, focus: [record:old0, record:new0] }
values: { offset: sends.last.offset }
ru:
  title: Пятая запись топика
  lead: Оффсет написан в углу клетки. Все записи пока лежат в P0, а `new0` пойдёт в P1.
  captions:
    sent: Для топика эта запись пятая, а для P1 — первая.
    end: Оффсет {offset} теперь и у самой старой записи, и у самой новой.
ko:
  title: 토픽의 다섯 번째 레코드
  lead: 칸 모서리의 숫자가 오프셋입니다. 지금까지는 모두 P0에 들어갔고 `new0`은 P1으로 갑니다.
  captions:
    sent: 토픽에서는 다섯 번째지만 P1에서는 첫 번째 레코드입니다.
    end: 가장 오래된 레코드도, 가장 새로운 레코드도 오프셋이 {offset}입니다.
