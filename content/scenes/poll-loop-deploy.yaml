format: 1
experiment: poll-loop-deploy
view: poll-clocks
variants: [default, static]
from: before
stops:
  away: away
  end: end
ru:
  title: Перезапуск одного экземпляра
  labels: [Без `group.instance.id`, С `group.instance.id`]
  lead: '`bee` штатно закроется и вернётся через 7 секунд. Тем временем в его партицию придёт `o0`.'
  captions:
    away: Без идентификатора партицию забрал `ant`. С идентификатором она ждёт хозяина.
    end: Статический `bee` вернулся на своё место без единой ребалансировки и сам обработал `o0`.
ko:
  title: 인스턴스 하나를 재시작할 때
  labels: ['`group.instance.id` 없음', '`group.instance.id` 있음']
  lead: '`bee`가 정상 종료했다가 7초 뒤에 돌아옵니다. 그사이 `bee`의 파티션에 `o0`이 들어옵니다.'
  captions:
    away: ID가 없으면 `ant`가 파티션을 넘겨받습니다. ID가 있으면 파티션이 주인을 기다립니다.
    end: 정적 멤버 `bee`는 리밸런싱 없이 제자리로 돌아와 `o0`을 직접 처리했습니다.
