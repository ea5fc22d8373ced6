format: 1
experiment: acks-handover
from: step 8
stops:
  moved: { at: step 10, focus: [broker:1] }
  end: { at: end, focus: [record:a1, record:b1, record:c1] }
ru:
  title: Плановая смена лидера
  lead: У каждого продюсера свой `acks`. Сейчас лидер — брокер 2, но он уступит место брокеру 1.
  captions:
    moved: Лидером стал брокер 1. Продюсеры пока не знают и напишут брокеру 2.
    end: '`one` и `all` получили отказ и повторили отправку. `zero` отказа не услышал, и `a1` пропала.'
ko:
  title: 계획된 리더 교체
  lead: 프로듀서마다 `acks`가 다릅니다. 지금 리더는 2번 브로커이고 곧 1번에게 자리를 넘깁니다.
  captions:
    moved: 1번 브로커가 리더가 됐습니다. 프로듀서들은 아직 모르고 2번에게 보냅니다.
    end: '`one`과 `all`은 거부당하고 다시 보냈습니다. `zero`는 거부된 줄 몰라서 `a1`이 사라졌습니다.'
