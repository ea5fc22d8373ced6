format: 1
experiment: retries-deadline
view: attempts
from: step 2
stops:
  gave-up: { at: "facts[type=send-failed].first.atMs", focus: [send, retry, verdict] }
  end: { at: end, focus: [reads, verdict, broker:1] }
values: { waited: ledger.last.latencyMs }
settings: { delivery.timeout.ms: [5000, 120000] }
ru:
  title: Сбой длиннее срока доставки
  lead: Лидер на десять секунд потеряет связь с фолловером. На доставку `paid` у продюсера есть пять.
  captions:
    gave-up: Через {waited:duration} продюсер сдался. Приложение получило `TimeoutException`.
    end: Связь вернулась, и консьюмер прочитал оплату, которую приложение считает неудавшейся.
  task: Дайте продюсеру две минуты.
ko:
  title: 전송 기한보다 긴 장애
  lead: 리더가 10초 동안 팔로워와 끊깁니다. 프로듀서가 `paid`에 쓸 수 있는 시간은 5초입니다.
  captions:
    gave-up: '{waited:duration} 만에 프로듀서가 포기했습니다. 애플리케이션은 `TimeoutException`을 받았습니다.'
    end: 연결이 돌아오자, 애플리케이션이 실패한 줄 아는 결제를 컨슈머가 읽었습니다.
  task: 기한을 2분으로 늘려 보세요.
