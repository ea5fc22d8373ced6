format: 1
experiment: offsets-rewind
view: rewind
from: caught-up
stops:
  moved: "facts[type=position-set].last.atMs"
  end: end
values: { commit: committed.billing.orders-0, again: consumers.billing.read.last.value }
ru:
  title: На три часа назад
  lead: '`billing` всё обработал и закоммитил. Под записями — их возраст.'
  captions:
    moved: Позиция встала перед первой записью, которой не больше трёх часов.
    end: '`{again}` обработана второй раз. Коммит остался на оффсете {commit}.'
  task: Сделайте так, чтобы назад ушёл и коммит.
ko:
  title: 세 시간 전으로
  lead: '`billing`은 모두 처리하고 커밋했습니다. 레코드 아래에는 얼마 전에 쓰였는지가 적혀 있습니다.'
  captions:
    moved: 포지션이 그 시각 이후의 첫 레코드 앞으로 갔습니다.
    end: '`{again}`{을/를} 한 번 더 처리했습니다. 커밋은 {commit}번 오프셋에 그대로 있습니다.'
  task: 커밋도 과거로 돌려 보세요.
