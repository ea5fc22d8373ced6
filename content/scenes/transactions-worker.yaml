format: 1
experiment: transactions-worker
view: transaction-log
from: before
stops:
  pending: pending
  restarted: { at: restarted, focus: [partition:bills-0, consumer:worker] }
  end: end
ru:
  title: Падение перед коммитом
  lead: Сервис читает заказ консьюмером `worker`, а счёт пишет продюсером `app`. Он упадёт перед коммитом и запустится снова.
  captions:
    pending: Счёт записан, оффсет отправлен. Оба ждут конца транзакции.
    restarted: Новый `app` при запуске отменил старую транзакцию, а с ней и счёт, и коммит оффсета.
    end: '`worker` обработал заказ дважды, а `billing` получил один счёт.'
ko:
  title: 커밋 직전의 장애
  lead: 서비스가 컨슈머 `worker`로 주문을 읽고 프로듀서 `app`으로 청구서를 씁니다. 커밋 직전에 죽었다가 다시 뜹니다.
  captions:
    pending: 청구서를 쓰고 오프셋도 보냈습니다. 둘 다 트랜잭션이 끝나기를 기다립니다.
    restarted: 다시 뜬 `app`이 옛 트랜잭션을 중단시켜 청구서와 오프셋 커밋이 함께 무효가 됐습니다.
    end: '`worker`는 주문을 두 번 처리했고 `billing`은 청구서를 하나만 받았습니다.'
