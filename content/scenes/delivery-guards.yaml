format: 1
experiment: delivery-repeats
view: guards
from: before
stops:
  reread: { at: reread, focus: [partition:payments-0, handler:memory] }
  resent: { at: resent, focus: [partition:payments-0, handler:by-offset] }
  end: end
ru:
  title: Четыре способа узнать повтор
  lead: '`p1` списан, но коммита нет, и сейчас сервис упадёт. Все четыре защиты получат одни и те же записи.'
  captions:
    reread: После перезапуска `p1` пришёл снова. Список в памяти пропал вместе с процессом.
    resent: У двух копий `p2` разные оффсеты, и вторая сошла за новый платёж.
    end: Защита по ключу отбросила `p3`, вторую покупку клиента `A`. Не ошибся только ID в базе.
ko:
  title: 중복을 알아보는 네 가지 방법
  lead: '`p1`은 결제됐지만 커밋 전이고, 곧 서비스가 죽습니다. 네 방식 모두 같은 레코드를 받습니다.'
  captions:
    reread: 재시작 뒤 `p1`이 다시 왔습니다. 메모리의 목록은 프로세스와 함께 사라졌습니다.
    resent: '`p2`의 두 사본은 오프셋이 달라서 두 번째가 새 결제로 통과했습니다.'
    end: 키로 거르면 고객 `A`의 두 번째 구매인 `p3`까지 버립니다. DB에 ID를 남긴 쪽만 정확합니다.
