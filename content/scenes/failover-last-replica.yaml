format: 1
experiment: failover-last-replica
variant: { minimum: 2, ending: { power-off: 1 } }
show: [disk]
from: alone
stops:
  empty: { at: step 11, focus: [broker:1, broker:2] }
  end: end
settings: { min.insync.replicas: [1, 2] }
ru:
  title: Последняя реплика теряет питание
  lead: Min ISR равен 2. Сначала остановили брокер 3, затем брокер 2. Лидер остался один.
  captions:
    empty: Брокер 1 вернулся пустым, и лидером его не сделали. Контроллер ждёт брокера с пометкой ELR.
    end: Лидером стал брокер 2. Запись снова есть у всех.
  task: Повторите тот же сбой с min ISR 1.
ko:
  title: 마지막 복제본의 정전
  lead: min ISR은 2입니다. 3번, 2번 브로커를 차례로 내려서 리더만 남았습니다.
  captions:
    empty: 1번은 빈 로그로 돌아왔고 리더가 되지 못했습니다. 컨트롤러는 ELR 표시가 붙은 브로커를 기다립니다.
    end: 2번 브로커가 리더가 됐습니다. 레코드는 다시 모두에게 있습니다.
  task: 같은 장애를 min ISR 1에서 일으켜 보세요.
