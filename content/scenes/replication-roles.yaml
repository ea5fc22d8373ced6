format: 1
experiment: replication-roles
view: copies
from: written
stops:
  moved: { at: step 6, focus: [partition:orders-1] }
  end: end
values: { leader: partitions.orders-1.leader }
actions: [stop]
ru:
  title: Три партиции по две реплики
  lead: Брокер 2 — лидер партиции `orders-1` и фолловер в `orders-0`.
  captions:
    moved: Брокер 2 остановлен. Лидером `orders-1` стал её фолловер, брокер {leader}.
    end: Все партиции работают, но у двух осталось по одной копии. Новых никто не создаёт.
  task: Верните брокер 2 или остановите ещё один.
ko:
  title: 파티션 3개, 복제본 2개씩
  lead: 2번 브로커는 `orders-1`의 리더이면서 `orders-0`의 팔로워입니다.
  captions:
    moved: 2번 브로커가 내려가자 팔로워였던 {leader}번이 `orders-1`의 리더가 됐습니다.
    end: 파티션은 모두 동작하지만 둘은 사본이 1개뿐입니다. 새 사본은 생기지 않습니다.
  task: 2번 브로커를 다시 띄우거나 한 대를 더 내려 보세요.
