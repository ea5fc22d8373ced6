format: 1
experiment: overview-catch-up
view: journey
from: stopped
stops:
  behind: behind
  first: { at: "facts[type=records-read][consumer=stock].1.atMs", focus: [kafka, consumer:stock] }
  end: end
actions: [send, close, poll]
ru:
  title: Склад выключили
  lead: Первый заказ получили оба сервиса. Теперь склад выключен, а магазин отправит ещё три.
  captions:
    behind: Магазин и биллинг работают как обычно. Заказы для склада лежат в Kafka.
    first: Склад включили. Он продолжает с того заказа, перед которым остановился.
    end: Склад наверстал всё по порядку, а затем получил и свежий заказ `c0`.
  task: Закройте биллинг и отправьте запись.
ko:
  title: 창고 서비스가 꺼졌습니다
  lead: 첫 주문은 두 서비스가 다 받았습니다. 이제 창고는 꺼져 있고, 쇼핑몰은 세 건을 더 보냅니다.
  captions:
    behind: 쇼핑몰과 정산은 평소대로 돌아갑니다. 창고가 읽을 주문은 Kafka에 있습니다.
    first: 창고를 켰습니다. 멈췄던 자리의 다음 주문부터 읽습니다.
    end: 창고는 밀린 주문을 차례로 따라잡고 새 주문 `c0`까지 받았습니다.
  task: 정산을 닫고 레코드를 보내 보세요.
