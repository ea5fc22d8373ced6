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
  lead: В логе два новых заказа. Клетка — это запись, в ней номер, ключ и значение.
  captions:
    sent: Заказ `A` оплачен. Брокер кладёт `paid` в конец и даёт следующий номер — {offset}.
    end: Обе записи о заказе `A` на месте. Лог только растёт.
  task: Допишите свою запись, с любым ключом.
ko:
  title: 주문 두 건과 결제 한 건
  lead: 로그에 새 주문이 두 건 있습니다. 칸 하나가 레코드 하나이고 번호, 키, 값이 적혀 있습니다.
  captions:
    sent: 주문 `A`가 결제됐습니다. 브로커는 `paid`를 맨 끝에 놓고 다음 번호인 {offset}번을 매깁니다.
    end: 주문 `A`의 레코드가 둘 다 남아 있습니다. 로그는 길어지기만 합니다.
  task: 아무 키로나 레코드를 직접 덧붙여 보세요.
