format: 1
experiment: retries-lost-response
view: attempts
variants: [default, idempotent]
from: step 2
stops:
  failed: { at: "facts[type=attempt-failed].first.atMs", focus: [send, broker:1] }
  end: end
ru:
  title: Один сбой, два продюсера
  labels: [Без номеров, С номерами]
  lead: Ответ на `paid` потеряется у обоих. Второй продюсер идемпотентный и нумерует свои записи.
  captions:
    failed: Обе `paid` уже в логе, и оба продюсера сейчас повторят запрос.
    end: Знакомый номер лидер дописывать не стал. Он просто ещё раз назвал прежний оффсет.
ko:
  title: 같은 장애, 두 프로듀서
  labels: [번호 없음, 번호 있음]
  lead: 양쪽 모두 `paid`의 응답이 사라집니다. 두 번째는 레코드에 번호를 붙이는 멱등성 프로듀서입니다.
  captions:
    failed: '`paid`는 양쪽 로그에 이미 들어갔습니다. 두 프로듀서 모두 곧 다시 보냅니다.'
    end: 아는 번호가 오자 리더는 덧붙이지 않고 처음의 오프셋을 다시 알려 줬습니다.
