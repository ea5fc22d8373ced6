format: 1
experiment: consumer-groups-leave
view: group
variants: [close, default]
from: before
stops:
  soon: { at: soon, focus: [consumer:bee, partition:orders-1] }
  end: end
values: { twice: { get: "ledger[fates=read-twice].value", variant: default } }
ru:
  title: Два способа исчезнуть
  labels: ['`close()`', '`kill -9`']
  lead: '`bee` обработал три записи, автокоммита ещё не было. Сейчас он исчезнет.'
  captions:
    soon: После `close()` партицию уже читает `ant`. Упавшего всё ещё ждут, и лаг растёт.
    end: Тайм-аут истёк. `ant` начал с коммита и повторил `{twice}`.
ko:
  title: 사라지는 두 가지 방법
  labels: ['`close()`', '`kill -9`']
  lead: '`bee`가 세 건을 처리했고 자동 커밋은 아직입니다. 곧 `bee`가 사라집니다.'
  captions:
    soon: '`close()` 쪽은 벌써 `ant`가 읽습니다. 죽은 쪽은 기다리는 동안 랙이 쌓입니다.'
    end: 타임아웃이 지나자 `ant`가 커밋부터 읽어 `{twice}`{을/를} 또 처리했습니다.
