format: 1
experiment: replication-watermark
show: [basics, before-acks]
from: step 2
stops:
  two-copies: { at: step 5, focus: [record:b0, watermark] }
  uneven: uneven
values: { read: marks.uneven.consumers.billing.read.count }
ru:
  title: Фолловеры теряют связь
  lead: Две записи есть у всех. Третью получит только один фолловер, четвёртую — ни один.
  captions:
    two-copies: Брокер 3 отрезан. `b0` лежит на двух брокерах из трёх, но черта HW не сдвинулась.
    uneven: Консьюмер прочитал {read} {read:запись|записи|записей} — столько, сколько в самом коротком логе.
ko:
  title: 팔로워가 차례로 끊기면
  lead: 레코드 2개는 모두에게 있습니다. 세 번째는 팔로워 하나만 받고, 네 번째는 둘 다 못 받습니다.
  captions:
    two-copies: 3번이 끊겼습니다. `b0`은 세 대 중 두 대에 있지만 HW 선은 그대로입니다.
    uneven: 컨슈머는 {read}개를 읽었습니다. 가장 짧은 로그의 길이만큼입니다.
