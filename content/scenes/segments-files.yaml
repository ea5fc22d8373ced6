format: 1
experiment: segments-roll
view: segment-files
from: 1300ms
values:
  size: marks.full.partitions.photos-0.replicas.1.segmentBytes.first
  second: marks.full.partitions.photos-0.segments.last
stops:
  rolled: { at: 1800ms, focus: [segment:0, segment:3] }
  full: { at: full, focus: [segment:0, segment:3] }
ru:
  title: Файл почти полон
  lead: В файле три фотографии, с оффсетами 0, 1 и 2. Четвёртая такая же в него не поместится.
  captions:
    rolled: Брокер закрыл файл на {size:bytes} и положил запись в новый, целиком.
    full: Файл назван по своему первому оффсету, {second}. Дописывают теперь только в него.
ko:
  title: 거의 다 찬 파일
  lead: 파일에 오프셋 0, 1, 2의 사진 세 장이 있습니다. 같은 크기의 네 번째 사진은 들어가지 않습니다.
  captions:
    rolled: 브로커는 파일을 {size:bytes}에서 닫고 레코드를 통째로 새 파일에 넣었습니다.
    full: 파일 이름은 첫 오프셋인 {second}입니다. 이제부터는 이 파일에만 씁니다.
