format: 1
experiment: log-bytes
view: record-parts
from: step 2
stops:
  header: step 4
  end: end
values: { total: partitions.orders-0.replicas.1.segmentBytes.sum }
ru:
  title: Три маленькие записи
  lead: Вот первая запись. Под текстом — байты, которые получил брокер.
  captions:
    header: У второй нет ключа, зато есть заголовок. Для брокера и это просто байты.
    end: Файл занял {total:bytes}. Почти всё — упаковка (батч), и у каждой записи она своя.
ko:
  title: 작은 레코드 세 건
  lead: 첫 레코드입니다. 글자 아래는 브로커가 실제로 받은 바이트입니다.
  captions:
    header: 둘째는 키가 없고 헤더가 있습니다. 브로커에게는 이것도 그냥 바이트입니다.
    end: 파일 크기는 {total:bytes}입니다. 대부분은 레코드마다 따로 씌운 포장(배치)입니다.
