format: 1
experiment: consumer-groups-share
view: group
from: step 2
stops:
  two: { at: step 4, focus: [consumer:bee, partition:orders-2] }
  four: { at: step 8, focus: [consumer:dog] }
  end: end
values: { count: consumers.ant.read.count }
actions: [close]
ru:
  title: Четыре экземпляра, три партиции
  lead: P0, P1 и P2 — пока пустые логи партиций. На каждом закладка `ant`.
  captions:
    two: Пришёл `bee` и получил партицию целиком. Закладка на каждом логе по-прежнему одна.
    four: Участников четверо, а логов три. Для `dog` партиции не нашлось.
    end: Все {count} {count:запись|записи|записей} обработал `ant`. Свободные соседи помочь ему не могут.
  task: Найдите работу для `dog`.
ko:
  title: 인스턴스 넷, 파티션 셋
  lead: P0, P1, P2는 아직 빈 파티션 로그입니다. 세 곳 모두 `ant`의 책갈피가 꽂혀 있습니다.
  captions:
    two: '`bee`가 들어와 파티션 하나를 통째로 받았습니다. 책갈피는 여전히 로그마다 하나입니다.'
    four: 멤버는 넷인데 로그는 셋입니다. `dog`에게 줄 파티션이 없습니다.
    end: '{count}건을 모두 `ant`가 처리했습니다. 한가한 멤버들은 도울 수 없습니다.'
  task: '`dog`에게 파티션이 가게 해 보세요.'
