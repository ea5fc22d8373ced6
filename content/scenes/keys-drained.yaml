format: 1
experiment: keys-repartition
variant: drained
view: overtaking
from: step 3
stops:
  read: step 4
  paid: { at: "facts[type=send-acked].last.atMs", focus: [key:o2] }
  end: end
values: { after: "sends[key=o2].last.partition" }
ru:
  title: Расширение с паузой
  lead: Заказы те же. Но запись приостановлена, и партицию добавят, только когда группа всё дочитает.
  captions:
    read: Все `new` прочитаны. Теперь добавляем партицию и возобновляем запись.
    paid: Ключ `o2` всё равно переехал в P{after}. Но обгонять его оплате уже некого.
    end: История `o2` лежит в двух партициях, а прочитана по порядку.
ko:
  title: 잠시 멈추고 늘리기
  lead: 같은 주문입니다. 이번에는 쓰기를 멈추고 그룹이 다 읽은 뒤에 파티션을 늘립니다.
  captions:
    read: '`new`를 모두 읽었습니다. 이제 파티션을 늘리고 쓰기를 재개합니다.'
    paid: '`o2` 키는 이번에도 {after}번 파티션으로 옮겨 갔습니다. 하지만 앞지를 레코드가 없습니다.'
    end: '`o2`의 이력은 두 파티션에 나뉘었지만 순서대로 읽혔습니다.'
