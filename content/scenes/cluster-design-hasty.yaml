format: 1
experiment: cluster-design-hasty
show: [basics]
from: running-again
stops:
  stopped: { at: step 9, focus: [isr, broker:3] }
  end: end
ru:
  title: Скрипт берётся за следующий брокер
  lead: Min ISR равен 2. Брокер 2 перезапущен и уже пять секунд работает, но лидера пока не догнал.
  captions:
    stopped: Брокер 3 остановился без возражений. В ISR остался один лидер.
    end: Работают два брокера из трёх, а запись отклонена. Запущенный брокер — ещё не участник ISR.
ko:
  title: 스크립트가 다음 브로커로 넘어간다
  lead: min ISR은 2입니다. 2번 브로커는 재시작해 5초째 실행 중이지만 아직 리더를 따라잡지 못했습니다.
  captions:
    stopped: 3번 브로커는 아무 제지 없이 종료됐습니다. ISR에는 리더만 남았습니다.
    end: 세 대 중 두 대가 실행 중인데 쓰기가 거부됐습니다. 떠 있다고 ISR에 있는 것은 아닙니다.
