format: 1
experiment: failover-diverge
view: epochs
from: two-histories
stops:
  asked: "facts[type=truncated].first.atMs - 1ms"
  cut: { at: "facts[type=truncated].first.atMs", focus: [removed, broker:1] }
  end: end
values: { cut: "facts[type=truncated].first.to" }
ru:
  title: Прежний лидер возвращается
  lead: Брокер 1 упал с записями `b0` и `b1`. Новый лидер их не видел и дописал свои.
  captions:
    asked: Брокер 1 называет свою эпоху. Лидер отвечает, где она кончилась у него.
    cut: Всё начиная с оффсета {cut} брокер 1 удаляет.
    end: Затем он копирует записи лидера. Логи совпали, а `b0` и `b1` пропали.
ko:
  title: 옛 리더가 돌아온다
  lead: 1번 브로커는 `b0`과 `b1`을 가진 채 죽었습니다. 새 리더는 그것을 모르고 자기 레코드를 덧붙였습니다.
  captions:
    asked: 1번 브로커가 자기 에포크를 알립니다. 리더는 그 에포크가 어디서 끝났는지 답합니다.
    cut: 1번 브로커가 {cut}번 오프셋부터 모두 지웁니다.
    end: 그러고는 리더의 레코드를 복사합니다. 로그는 같아졌고 `b0`과 `b1`은 사라졌습니다.
