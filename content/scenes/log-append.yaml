format: 1
experiment: log-append
from: step 4
stops:
  sent: { at: "facts[type=appended].last.atMs", focus: [record:paid] }
  end: end
values: { offset: sends.last.offset }
actions: [type]
ru:
  title: Два заказа и одна оплата
  lead: Клетка — это запись. Слева её номер, справа ключ (заказ `A` или `B`), в центре значение.
  captions:
    sent: Заказ `A` оплачен. Брокер кладёт `paid` в конец и даёт следующий номер — {offset}.
    end: Обе записи о заказе `A` на месте. Лог только растёт.
  task: Допишите свою запись, с любым ключом.
ko:
  title: 주문 두 건과 결제 한 건
  lead: 칸 하나가 레코드입니다. 왼쪽은 번호, 오른쪽은 키(주문 `A`, `B`), 가운데는 값입니다.
  captions:
    sent: 주문 `A`가 결제됐습니다. 브로커는 `paid`를 맨 끝에 놓고 다음 번호인 {offset}번을 매깁니다.
    end: 주문 `A`의 레코드가 둘 다 남아 있습니다. 로그는 길어지기만 합니다.
  task: 아무 키로나 레코드를 직접 덧붙여 보세요.
