format: 1
experiment: replication-fetch
view: exchange
from: ready
stops:
  appended: { at: "facts[type=appended].first.atMs", focus: [broker:1, message:produce, message:fetch-response] }
  copied: { at: "facts[type=replicated].last.atMs", focus: [broker:1, broker:2, broker:3, message:fetch] }
  committed: { at: "facts[type=watermark-advanced].first.atMs", focus: [broker:1, message:fetch, watermark] }
  end: { at: "facts[type=records-read].first.atMs", focus: [broker:1, broker:2, broker:3, consumer:billing, message:fetch, watermark, message:consume-response] }
ru:
  title: Путь одной записи
  lead: Логи пусты. У лидера уже ждут три запроса — от двух фолловеров и от консьюмера.
  captions:
    appended: Лидер дописал `paid` и ответил фолловерам. Консьюмер всё ещё ждёт.
    copied: Копий уже три, но лидер этого не знает. Фолловеры просят следующий оффсет.
    committed: Оба просят оффсет 1, значит, запись 0 у них есть. Лидер сдвигает границу чтения, HW.
    end: Только после `fetch 1` от обоих фолловеров запись дошла до консьюмера.
ko:
  title: 레코드 하나가 가는 길
  lead: 로그는 비어 있습니다. 두 팔로워와 컨슈머의 요청이 이미 리더에 와서 기다립니다.
  captions:
    appended: 리더가 `paid`를 덧붙이고 팔로워에게 응답했습니다. 컨슈머는 아직 기다립니다.
    copied: 사본은 벌써 3개인데 리더는 모릅니다. 팔로워가 다음 오프셋을 요청합니다.
    committed: 둘 다 오프셋 1을 달라니 0번은 받은 것입니다. 리더가 읽기 경계인 HW를 올립니다.
    end: 두 팔로워의 `fetch 1`이 도착한 뒤에야 컨슈머가 레코드를 받았습니다.
