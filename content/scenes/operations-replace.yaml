format: 1
experiment: operations-replace
view: replica-copy
from: before
stops:
  later: { at: later - 1ms, focus: [broker:3, broker:4] }
  ordered: { at: "facts[type=replicated][broker=4].2.atMs", focus: [broker:3, broker:4] }
  end: end
ru:
  title: Брокер сгорел, запасной рядом
  lead: Брокер 3 сейчас пропадёт вместе с диском. Брокер 4 исправен и пуст.
  captions:
    later: Прошёл час. Копий две, брокер 3 всё ещё в списке реплик, а брокер 4 пуст.
    ordered: Дежурный задал новый список — 1, 2, 4. Только теперь началось копирование.
    end: Копий снова три, но лишь потому, что дежурный запустил перенос.
ko:
  title: 브로커는 고장, 예비는 대기 중
  lead: 곧 3번 브로커가 디스크와 함께 사라집니다. 4번 브로커는 정상이고 비어 있습니다.
  captions:
    later: 한 시간이 지났습니다. 사본은 2개이고, 3번은 여전히 목록에 있고, 4번은 비어 있습니다.
    ordered: 당직자가 새 목록 1, 2, 4를 지정하자 비로소 복사가 시작됐습니다.
    end: 사본이 다시 3개입니다. 당직자가 재할당을 실행했기 때문입니다.
