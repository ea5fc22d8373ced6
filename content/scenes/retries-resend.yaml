format: 1
experiment: retries-resend
view: attempts
from: gave-up
stops:
  appended: { at: "facts[type=appended].last.atMs", focus: [send, broker:1] }
  end: end
ru:
  title: Приложение повторяет само
  lead: Продюсер идемпотентный. Отправка `paid` закончилась тайм-аутом, но связь уже вернулась.
  captions:
    appended: Для нового `send()` продюсер начал нумерацию заново, в новой эпохе. Лидер дописал запись.
    end: Повтор клиента лидер отсеял, а повтор приложения — нет. В логе две оплаты.
ko:
  title: 애플리케이션이 직접 다시 보내면
  lead: 멱등성 프로듀서입니다. `paid` 전송은 타임아웃으로 끝났고, 연결은 이제 돌아왔습니다.
  captions:
    appended: 새 `send()`에는 새 에포크에서 다시 센 번호가 붙었습니다. 리더는 그대로 덧붙였습니다.
    end: 리더는 클라이언트의 재시도만 걸러 냈습니다. 로그에는 결제가 둘입니다.
