format: 1
experiment: segments-index
view: sparse-index
from: step 1
settings: { index.interval.bytes: [0, 4096, 16384] }
values:
  offset: partitions.events-0.replicas.1.indexes.0.offsets.first.offset
  count: partitions.events-0.replicas.1.indexes.0.offsets.count
stops:
  three: step 3
  entry: step 4
  eight: step 8
ru:
  title: Лог и его индекс
  lead: В сегмент придут восемь батчей, по одной записи в каждом. Первый уже здесь.
  captions:
    three: 'Три батча в логе, а индекс пуст: так близко от начала файла искать легко.'
    entry: 'Появился элемент: с какого байта читать оффсет {offset}.'
    eight: На восемь батчей всего {count} {count:элемент|элемента|элементов}. До остальных от них рукой подать.
  task: Измените шаг индекса и посмотрите, сколько станет элементов.
ko:
  title: 로그와 인덱스
  lead: 이 세그먼트에 레코드 하나짜리 배치가 여덟 개 들어옵니다. 첫 배치는 이미 와 있습니다.
  captions:
    three: 배치가 세 개인데 인덱스는 비어 있습니다. 파일 앞쪽은 그냥 읽어도 금방입니다.
    entry: 첫 항목이 생겼습니다. {offset}번 오프셋이 몇 번째 바이트에 있는지 알려 줍니다.
    eight: 배치 여덟 개에 항목은 {count}개뿐입니다. 나머지는 거기서 조금만 더 읽으면 됩니다.
  task: 인덱스 간격을 바꾸면 항목이 몇 개가 되는지 보세요.
