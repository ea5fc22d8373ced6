format: 1
experiment: delivery-retry
view: statuses
from: failed
stops:
  passed-on: { at: passed-on, focus: [partition:orders-0, partition:orders-retry-0] }
  moved-on: { at: moved-on, focus: [partition:orders-0, beside] }
  end: end
ru:
  title: Событие уходит на второй круг
  lead: Событие `paid` заказа `A` не обработалось из-за тайм-аута. Дальше в логе возврат того же заказа.
  captions:
    passed-on: Копия `paid` ушла в `orders-retry`, и коммит двинулся дальше.
    moved-on: Партиция дочитана без задержки. Заказ `A` получил статус `refund`.
    end: Повтор удался, и старое `paid` легло поверх `refund`. Возвращённый заказ снова оплачен.
ko:
  title: 나중으로 미룬 이벤트
  lead: 주문 `A`의 `paid`가 타임아웃으로 실패했습니다. 로그 뒤쪽에는 같은 주문의 환불이 있습니다.
  captions:
    passed-on: '`paid`의 사본이 `orders-retry`로 갔고 커밋은 앞으로 나아갔습니다.'
    moved-on: 파티션을 막힘없이 끝까지 읽었습니다. 주문 `A`는 `refund`가 됐습니다.
    end: 재시도가 성공하면서 옛 `paid`가 `refund`를 덮었습니다. 환불한 주문이 다시 결제 완료입니다.
