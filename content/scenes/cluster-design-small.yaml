format: 1
experiment: cluster-design-small
view: fates
variants: [two-lax, two-strict, default]
stops:
  stopped: stopped
  end: end
ru:
  title: Один брокер на обновлении
  labels: ['2 брокера, min ISR 1', '2 брокера, min ISR 2', '3 брокера, min ISR 2']
  lead: Реплика есть на каждом брокере. Продюсер пишет с `acks=all` и без повторов.
  captions:
    stopped: Брокер 2 остановлен. Сейчас продюсер отправит `paid`.
    end: С двумя брокерами — либо одна копия, либо ошибка. С тремя запись принята, и копий две.
ko:
  title: 브로커 한 대를 업그레이드하는 동안
  labels: ['브로커 2대, min ISR 1', '브로커 2대, min ISR 2', '브로커 3대, min ISR 2']
  lead: 브로커마다 복제본이 있습니다. 프로듀서는 재시도 없이 `acks=all`로 씁니다.
  captions:
    stopped: 2번 브로커를 내렸습니다. 이제 프로듀서가 `paid`를 보냅니다.
    end: 두 대로는 사본이 하나뿐이거나 오류가 납니다. 세 대면 쓰기도 되고 사본도 둘입니다.
