format: 1
experiment: offsets-bookmarks
view: bookmarks
from: step 3
stops:
  committed: { at: step 4, focus: [log, consumer:billing] }
  read: { at: step 6, focus: [log, consumer:billing] }
  end: end
values: { commit: committed.billing.orders-0, read: consumers.billing.read.count }
actions: [poll, commit]
ru:
  title: Один лог, два сервиса
  lead: '`billing` обработал `v0` и `v1`. Докуда он дошёл, показывает закладка «позиция».'
  captions:
    committed: Коммит сохранил в Kafka число {commit}. Это оффсет следующей записи, а не последней прочитанной.
    read: '`billing` читает дальше. Позиция уже {read}, а коммит сам за ней не идёт.'
    end: У `audit` свои две закладки. Лог и закладки `billing` он не тронул.
  task: Подвигайте закладки сами.
ko:
  title: 로그 하나, 서비스 둘
  lead: '`billing`이 `v0`과 `v1`을 처리했습니다. 어디까지 왔는지는 ‘포지션’ 책갈피가 보여 줍니다.'
  captions:
    committed: 커밋하자 Kafka에 {commit}{이/가} 저장됐습니다. 마지막으로 읽은 오프셋이 아니라 다음에 읽을 오프셋입니다.
    read: '`billing`이 더 읽었습니다. 포지션은 벌써 {read}인데 커밋은 따라오지 않습니다.'
    end: '`audit`은 자기 책갈피 두 개를 따로 씁니다. 로그도 `billing`의 책갈피도 그대로입니다.'
  task: 책갈피를 직접 옮겨 보세요.
