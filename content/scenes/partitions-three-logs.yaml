format: 1
experiment: partitions-split
view: shares
stops:
  first: { at: step 4, focus: [partition:clicks-0] }
  three: step 8
  all: step 14
values: { each: partitions.*.logEndOffset.max }
ru:
  title: Один топик, три партиции
  lead: P0, P1 и P2 — партиции топика `clicks`. Сейчас `bob`, `joe` и `ann` кликнут по два раза.
  captions:
    first: Клик `bob` попал в P0, и только туда.
    three: Клики `joe` и `ann` ушли в другие партиции.
    all: В каждой партиции по {each} записи. Партиции делят поток, а не копируют его.
ko:
  title: 토픽 하나, 파티션 셋
  lead: P0, P1, P2는 `clicks` 토픽의 파티션입니다. 이제 `bob`, `joe`, `ann`이 두 번씩 클릭합니다.
  captions:
    first: '`bob`의 클릭은 P0에만 들어갔습니다.'
    three: '`joe`와 `ann`의 클릭은 다른 파티션으로 갔습니다.'
    all: 파티션마다 {each}개씩입니다. 파티션은 스트림을 복사하지 않고 나눠 갖습니다.
