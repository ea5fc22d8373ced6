format: 1
experiment: overview-order
view: journey
stops:
  stored: { at: stored, focus: [producer:shop, kafka] }
  billed: { at: billed, focus: [kafka, consumer:billing] }
  end: end
ru:
  title: Путь одного заказа
  lead: Магазин `shop` сейчас отправит заказ `book`. Его ждут биллинг `billing` и склад `stock`.
  captions:
    stored: Kafka сохранила заказ и ответила. Магазин свободен, а сервисы заказа ещё не видели.
    billed: Биллинг сам пришёл за новыми заказами и получил `book`.
    end: Склад пришёл позже. Одна отправка, два получателя, и никто никого не ждал.
ko:
  title: 주문 한 건이 가는 길
  lead: 쇼핑몰 `shop`이 주문 `book`을 보냅니다. 정산 `billing`과 창고 `stock`이 이 주문을 알아야 합니다.
  captions:
    stored: Kafka가 주문을 저장하고 응답했습니다. 쇼핑몰은 할 일을 마쳤고, 두 서비스는 아직 모릅니다.
    billed: 정산이 새 주문을 직접 가지러 와서 `book`을 받았습니다.
    end: 창고는 더 늦게 왔습니다. 한 번 보내 둘이 받았고, 서로 기다리지 않았습니다.
