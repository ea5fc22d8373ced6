format: 1
experiment: retries-lost-response
view: attempts
from: step 2
stops:
  silent: { at: "facts[type=attempt-failed].first.atMs", focus: [send, broker:1] }
  end: end
ru:
  title: Ответ теряется по дороге
  lead: Приложение один раз вызовет `send()` для `paid`. Запрос дойдёт, а ответ лидера потеряется.
  captions:
    silent: Запись уже в логе. Но продюсер знает лишь то, что ответа нет.
    end: Он сам отправил её ещё раз. Приложение видит один успех, а в логе две оплаты.
ko:
  title: 돌아오다 사라진 응답
  lead: 애플리케이션이 `paid`로 `send()`를 한 번 부릅니다. 요청은 도착하지만 리더의 응답이 사라집니다.
  captions:
    silent: 레코드는 이미 로그에 있습니다. 하지만 프로듀서가 아는 것은 응답이 없다는 사실뿐입니다.
    end: 프로듀서가 스스로 다시 보냈습니다. 애플리케이션은 성공을 한 번 받았는데 로그에는 결제가 둘입니다.
