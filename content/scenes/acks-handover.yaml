format: 1
experiment: acks-handover
from: step 8
stops:
  moved: { at: step 10, focus: [broker:1] }
  end: { at: end, focus: [record:a1, record:b1, record:c1] }
ru:
  title: Плановая смена лидера
  lead: Оба брокера здоровы. У продюсеров `zero`, `one` и `all` настройка `acks` равна 0, 1 и `all`.
  captions:
    moved: Лидером снова стал брокер 1. Продюсеры пока не знают и напишут брокеру 2.
    end: '`one` и `all` получили отказ и повторили отправку. `zero` отказа не услышал, и `a1` пропала.'
ko:
  title: 계획된 리더 교체
  lead: 두 브로커 모두 정상입니다. 프로듀서 `zero`, `one`, `all`의 `acks`는 각각 0, 1, `all`입니다.
  captions:
    moved: 1번 브로커가 다시 리더가 됐습니다. 프로듀서들은 아직 모르고 2번에게 보냅니다.
    end: '`one`과 `all`은 거부당하고 다시 보냈습니다. `zero`는 거부를 듣지 못해 `a1`이 사라졌습니다.'
