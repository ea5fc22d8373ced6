format: 1
experiment: overview-urgent
view: journey
from: busy
stops:
  sent: { at: sent, focus: [kafka] }
  end: end
ru:
  title: Срочный заказ
  lead: 'Склад собрал один заказ из четырёх. Магазин отправит `vip` с пометкой `priority: high`.'
  captions:
    sent: Kafka сохранила `vip` вместе с пометкой, но смысла в ней не ищет.
    end: Срочный заказ дошёл до склада последним. Обогнать соседей в логе нельзя.
ko:
  title: 급한 주문
  lead: '창고는 네 건 중 한 건을 처리했습니다. 쇼핑몰이 `priority: high` 표시를 붙여 `vip`를 보냅니다.'
  captions:
    sent: Kafka는 `vip`를 표시와 함께 저장하지만, 그 뜻은 보지 않습니다.
    end: 급한 주문이 맨 마지막에 창고에 닿았습니다. 로그에서는 앞지를 수 없습니다.
