format: 1
experiment: delivery-dual-write
view: dual-write
variants: [default, kafka-first, outbox]
from: step 1 - 500ms
stops:
  begun: begun
  crashed: crashed
  end: end
ru:
  title: Три магазина, по одному сбою
  labels: ['Сначала база', 'Сначала Kafka', 'Outbox']
  lead: Каждый магазин оформляет заказ `o1` и падает, не дойдя до последнего шага.
  captions:
    begun: Первый шаг сделан. Третий магазин одной транзакцией сохранил и заказ, и строку в `outbox`.
    crashed: Сбой. Третий уже отправил событие, но удалить строку из `outbox` не успел.
    end: Первые два так и не узнают о расхождении. Третий нашёл строку и отправил событие ещё раз.
ko:
  title: 세 쇼핑몰, 한 번씩의 장애
  labels: ['DB 먼저', 'Kafka 먼저', '아웃박스']
  lead: 세 곳 모두 주문 `o1`을 처리하다가 마지막 단계 직전에 죽습니다.
  captions:
    begun: 첫 단계가 끝났습니다. 셋째는 주문과 `outbox` 행을 한 트랜잭션으로 저장했습니다.
    crashed: 장애가 났습니다. 셋째는 이벤트를 보냈지만 `outbox` 행은 지우지 못했습니다.
    end: 앞의 둘은 어긋난 줄도 모릅니다. 셋째는 남은 행을 보고 이벤트를 다시 보냈습니다.
