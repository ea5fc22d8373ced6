format: 1
experiment: keys-repartition
view: overtaking
from: step 3
stops:
  paid: { at: "facts[type=send-acked].last.atMs", focus: [key:o2] }
  overtaken: { at: 4500ms, focus: [key:o2] }
  end: end
values: { before: "sends[key=o2].first.partition", after: "sends[key=o2].last.partition" }
ru:
  title: Третья партиция
  lead: Три заказа созданы и ещё не прочитаны. Сейчас добавят партицию, и заказы оплатят.
  captions:
    paid: Остаток изменился. Оплата `o2` ушла в P{after}, а создание осталось в P{before}.
    overtaken: В новой партиции очереди нет, и `w3` уже читает оплату. До создания `w1` ещё не дошёл.
    end: Ни потерь, ни ошибок. Но об оплате `o2` группа узнала раньше, чем о самом заказе.
ko:
  title: 세 번째 파티션
  lead: 주문 세 건이 생성됐고 아직 아무도 읽지 않았습니다. 이제 파티션이 늘고 결제가 들어옵니다.
  captions:
    paid: 나머지가 달라졌습니다. `o2`의 결제는 {after}번 파티션으로 갔고 생성은 {before}번에 남았습니다.
    overtaken: 새 파티션에는 줄이 없어 `w3`이 벌써 결제를 읽습니다. `w1`은 아직 생성까지 오지 못했습니다.
    end: 유실도 오류도 없습니다. 그런데 주문 `o2`는 생성보다 결제가 먼저 읽혔습니다.
