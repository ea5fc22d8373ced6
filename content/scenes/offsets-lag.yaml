format: 1
experiment: offsets-two-lags
view: lag
from: level
stops:
  worked: { at: worked, focus: [log, consumer:billing] }
  end: end
values: { billing: health.lag.billing, audit: health.lag.audit }
actions: [commit]
ru:
  title: Две группы на дашборде
  lead: Обе группы обработали по две записи и закоммитили. Число справа — их лаг.
  captions:
    worked: '`billing` обработал всё, но не закоммитил. Лаг по-прежнему {billing}.'
    end: '`audit` только получил записи и закоммитил. Работа не сделана, а лаг — {audit}.'
  task: Уберите лаг у `billing`.
ko:
  title: 대시보드에 뜬 두 그룹
  lead: 두 그룹 모두 두 건을 처리하고 커밋했습니다. 오른쪽 숫자가 랙입니다.
  captions:
    worked: '`billing`은 전부 처리했지만 커밋하지 않았습니다. 랙은 여전히 {billing}입니다.'
    end: '`audit`은 받기만 하고 커밋했습니다. 일은 그대로 남았는데 랙은 {audit}입니다.'
  task: '`billing`의 랙을 없애 보세요.'
