format: 1
experiment: partitions-split
view: merge
stops:
  sent: { at: 5s, focus: [consumer:live] }
  batch: { at: "facts[type=records-read][consumer=late].1.atMs", focus: [consumer:late] }
  end: end
ru:
  title: Один поток, два читателя
  lead: '`live` читает сразу, а `late` придёт, когда всё уже записано.'
  captions:
    sent: '`live` забирал записи по одной и увидел порядок отправки.'
    batch: '`late` сначала получает всё, что накопилось в одной партиции.'
    end: Общий порядок другой. Но записи одного ключа по-прежнему идут по порядку.
ko:
  title: 스트림 하나, 컨슈머 둘
  lead: '`live`는 바로바로 읽고, `late`는 다 쌓인 뒤에 읽습니다.'
  captions:
    sent: '`live`는 하나씩 가져가서 보낸 순서대로 받았습니다.'
    batch: '`late`는 한 파티션에 쌓인 것부터 몰아서 받습니다.'
    end: 전체 순서는 달라졌습니다. 그래도 키가 같은 레코드끼리는 순서가 그대로입니다.
