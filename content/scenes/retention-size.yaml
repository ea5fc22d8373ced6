format: 1
experiment: retention-size
view: retained-log
from: step 4
settings: { retention.bytes: [1000000, 2000000, -1] }
values:
  left: partitions.clips-0.replicas.1.segmentBytes.sum
  skipped: ledger[fates=skipped].count
stops:
  deleted: { at: "facts[type=segment-deleted].first.atMs", focus: [segment:0] }
  written: { at: step 6, focus: [segment:4, segment:6, gauge] }
  end: end
ru:
  title: Лимит объёма
  lead: В лимит помещаются две записи, в сегмент тоже. `editor` прочитал первую и ушёл, а придут ещё семь.
  captions:
    deleted: Первый сегмент удалён вместе с записью, на которой стоит закладка `editor`.
    written: 'Осталось {left:bytes}, больше лимита: без ещё одного сегмента лог стал бы меньше него.'
    end: '`editor` вернулся и дочитал лог. {skipped} {skipped:запись|записи|записей} он так и не увидел.'
  task: 'Поднимите лимит или снимите его: `-1`.'
ko:
  title: 용량 한도
  lead: 한도에도 세그먼트에도 레코드가 두 개 들어갑니다. `editor`는 하나를 읽고 떠났고, 일곱 개가 더 옵니다.
  captions:
    deleted: 첫 세그먼트가 지워졌습니다. `editor`가 다음에 읽을 레코드도 함께 사라졌습니다.
    written: 한도보다 많은 {left:bytes}가 남았습니다. 하나를 더 지우면 한도보다 작아지기 때문입니다.
    end: '`editor`가 돌아와 끝까지 읽었지만 {skipped}개는 끝내 보지 못했습니다.'
  task: 한도를 올리거나 `-1`로 없애 보세요.
