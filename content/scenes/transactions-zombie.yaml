format: 1
experiment: transactions-zombie
view: transaction-log
show: [epochs]
variants: [default, other-id]
from: stuck
stops:
  replaced: replaced - 1s
  end: end
ru:
  title: Старый экземпляр очнулся
  labels: [Один `transactional.id`, Разные `transactional.id`]
  lead: '`old` записал счёт `bill` и завис. `new` выставит тот же счёт как `again`, а потом `old` вызовет коммит.'
  captions:
    replaced: С тем же именем `new` сначала отменил транзакцию `old`. С другим — не тронул её.
    end: С одним именем коммит `old` отклонён и счёт один. С разными счетов два.
ko:
  title: 깨어난 옛 인스턴스
  labels: ['`transactional.id` 같음', '`transactional.id` 다름']
  lead: '`old`가 청구서 `bill`을 쓰고 멈췄습니다. `new`가 같은 청구서를 `again`으로 쓰고, 그 뒤에 `old`가 커밋합니다.'
  captions:
    replaced: 이름이 같으면 `new`가 `old`의 트랜잭션부터 중단시킵니다. 다르면 그대로 둡니다.
    end: 이름이 같으면 `old`의 커밋이 거부되어 청구서가 하나, 다르면 둘입니다.
