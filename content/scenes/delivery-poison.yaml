format: 1
experiment: delivery-poison
view: dead-letter
from: before
stops:
  crashed: { at: crashed, focus: [partition:payments-0] }
  stuck: stuck
  end: end
ru:
  title: Запись, которую не разобрать
  lead: На записи `bad` обработчик падает. Kubernetes каждый раз его перезапускает.
  captions:
    crashed: Сервис получил `bad` и упал. Коммит остался перед ней.
    stuck: Ещё два перезапуска и два падения. Исправные `p2` и `p3` ждут.
    end: И снова `bad`. Брокер попыток не считает, и сам в `payments-dlt` ничего не отправит.
  task: Разблокируйте партицию. Спишите `p2` и `p3`, не потеряв `bad`.
ko:
  title: 해석할 수 없는 레코드
  lead: '`bad`를 만나면 처리 코드가 죽습니다. Kubernetes는 그때마다 다시 띄웁니다.'
  captions:
    crashed: '`bad`를 받고 죽었습니다. 커밋은 그 앞에 남았습니다.'
    stuck: 두 번 더 재시작하고 두 번 더 죽었습니다. 멀쩡한 `p2`와 `p3`이 기다립니다.
    end: 또 `bad`입니다. 브로커는 시도 횟수를 세지 않고, `payments-dlt`로 옮겨 주지도 않습니다.
  task: 파티션을 뚫어 보세요. `bad`를 잃지 않고 `p2`와 `p3`을 결제하면 됩니다.
