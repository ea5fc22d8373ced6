format: 1
experiment: transactions-abort
view: transaction-log
show: [basics]
from: before
stops:
  committed: { at: committed, focus: [log, producer:app] }
  aborted: { at: aborted, focus: [log, producer:app] }
  end: end
values: { marker: "facts[type=marker-written].first.offset" }
ru:
  title: Три транзакции подряд
  lead: '`app` зафиксирует первую транзакцию, отменит вторую и зафиксирует третью. Потом лог прочитают два сервиса.'
  captions:
    committed: Коммит дописал в лог маркер ✓, и тот занял оффсет {marker}.
    aborted: Отмена ничего не стёрла. После `b0` появился маркер ✕.
    end: '`billing` пропустил отменённую `b0`, а `audit` получил её как обычную запись.'
ko:
  title: 연이은 트랜잭션 세 개
  lead: '`app`이 첫 트랜잭션은 커밋하고, 둘째는 중단하고, 셋째는 커밋합니다. 그 뒤에 두 서비스가 로그를 읽습니다.'
  captions:
    committed: 커밋하자 로그에 ✓ 마커가 붙어 {marker}번 오프셋을 차지했습니다.
    aborted: 중단해도 지워지는 것은 없습니다. `b0` 뒤에 ✕ 마커가 붙었을 뿐입니다.
    end: '`billing`은 중단된 `b0`을 건너뛰었고 `audit`은 보통 레코드처럼 받았습니다.'
