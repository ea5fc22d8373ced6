format: 1
experiment: failover-isolated
from: step 4
stops:
  answered: { at: two-leaders, focus: [broker:1, producer:fast, producer:safe] }
  end: { at: end, focus: [record:click, record:paid] }
settings: { fast/acks: [1, all] }
ru:
  title: Два лидера одновременно
  lead: Брокер 1 отрезан от кластера, и лидером назначен брокер 2. Но продюсеры по-прежнему пишут брокеру 1.
  captions:
    answered: Брокер 1 считает себя лидером. `click` он подтвердил, а `paid` не может без фолловеров.
    end: Связь вернулась, и брокер 1 усёк лог. Подтверждённая `click` пропала, а `paid` продюсер отправил заново.
  task: Спасите `click`.
ko:
  title: 동시에 리더가 둘
  lead: 1번 브로커가 클러스터와 끊겨 2번이 리더가 됐습니다. 그런데 프로듀서들은 여전히 1번으로 보냅니다.
  captions:
    answered: 1번은 자기가 리더인 줄 압니다. `click`에는 답했지만 `paid`는 팔로워가 없어 답하지 못합니다.
    end: 연결이 돌아오자 1번이 로그를 잘랐습니다. 성공했던 `click`은 사라졌고 `paid`는 다시 보내졌습니다.
  task: '`click`을 살려 보세요.'
