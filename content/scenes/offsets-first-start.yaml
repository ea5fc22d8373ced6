format: 1
experiment: offsets-first-start
view: bookmarks
from: away
stops:
  newcomer: { at: step 9, focus: [log, consumer:audit] }
  resumed: { at: "facts[type=position-set].last.atMs", focus: [log, consumer:billing] }
  end: end
values: { commit: committed.billing.orders-0 }
settings: { audit/auto.offset.reset: [latest, earliest, none] }
ru:
  title: Старая группа и новая
  lead: 'У остановленного `billing` стоит `earliest`. У новой группы `audit` — `latest`.'
  captions:
    newcomer: У `audit` коммита нет, и `latest` поставил его в конец. Он увидел только новую запись.
    resumed: '`billing` вернулся на свой коммит, оффсет {commit}. До `earliest` дело не дошло.'
    end: '`billing` ничего не перечитал. Настройка сработала только у группы без коммита.'
  task: Пусть `audit` прочитает всё.
ko:
  title: 돌아온 그룹과 새 그룹
  lead: 멈춰 있는 `billing`의 설정은 `earliest`입니다. `latest`인 `audit`은 이번이 첫 실행입니다.
  captions:
    newcomer: '`audit`은 커밋이 없어서 `latest`에 따라 끝에서 시작했고, 새 레코드만 받았습니다.'
    resumed: '`billing`은 자기 커밋인 {commit}번 오프셋으로 돌아왔습니다. `earliest`는 쓰이지 않았습니다.'
    end: '`billing`은 아무것도 다시 읽지 않았습니다. 설정은 커밋이 없는 그룹에만 적용됐습니다.'
  task: '`audit`이 전부 읽게 해 보세요.'
