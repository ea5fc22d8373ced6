format: 1
experiment: operations-move
view: replica-copy
from: before
stops:
  copying: { at: "facts[type=replicated][broker=4].3.atMs", focus: [broker:4, broker:1, writes] }
  last: { at: "facts[type=reassignment-completed].first.atMs - 1ms", focus: [broker:4, broker:1] }
  end: end
ru:
  title: С брокера 1 на брокер 4
  lead: Новый список реплик — 4, 2, 3. Продюсер всё это время продолжает писать.
  captions:
    copying: Реплик временно четыре. Новая копирует лог с начала, а прежние три работают как обычно.
    last: Брокер 4 догнал лидера. Брокер 1 всё ещё хранит свою копию и принимает записи.
    end: Брокер 4 вошёл в ISR и стал лидером. Только тогда брокер 1 удалил свою копию.
ko:
  title: 1번 브로커에서 4번 브로커로
  lead: 새 복제본 목록은 4, 2, 3입니다. 그동안에도 프로듀서는 계속 씁니다.
  captions:
    copying: 복제본이 잠시 4개가 됩니다. 새 복제본은 로그를 처음부터 복사하고 나머지는 평소대로 일합니다.
    last: 4번 브로커가 리더를 따라잡았습니다. 이때까지 1번 브로커는 그대로입니다.
    end: 4번 브로커가 ISR에 들어와 리더가 됐고, 그제야 1번 브로커가 사본을 지웠습니다.
