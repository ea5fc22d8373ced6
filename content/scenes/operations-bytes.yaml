format: 1
experiment: operations-bytes
view: disks
from: empty
stops:
  first: facts[type=send-acked].first.atMs
  end: end
values: { one: partitions.clicks-0.replicas.1.segmentBytes.sum }
ru:
  title: Сто маленьких записей
  lead: Продюсер отправит по одной сто записей по 100 байт, около 10 КиБ. Реплик три.
  captions:
    first: Первая запись легла на три диска, и каждая копия заметно больше 100 байт.
    end: На каждом брокере {one:bytes}. Всё, что сверх значений, — заголовки батчей и поля записей.
ko:
  title: 작은 레코드 100건
  lead: 프로듀서가 100바이트짜리 100건, 약 10KiB를 한 건씩 보냅니다. 복제본은 3개입니다.
  captions:
    first: 첫 레코드가 디스크 세 곳에 기록됐습니다. 사본 하나가 100바이트보다 꽤 큽니다.
    end: 브로커마다 {one:bytes}입니다. 값을 뺀 나머지는 배치 헤더와 레코드의 필드입니다.
