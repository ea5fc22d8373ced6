format: 1
experiment: failover-crash
view: latency
variants: [default, { fault: { stop: 1 } }]
from: written
stops:
  early: { at: unnoticed, focus: [lane:1] }
  end: missed
values: { crash: ledger.last.latencyMs }
ru:
  title: Авария и штатная остановка
  labels: [Лидер упал, Лидер остановлен]
  lead: Лидер уходит, а через секунду продюсер отправляет запись. Настройки обычные.
  captions:
    early: При штатной остановке брокер сам отдал лидерство, и ждать не пришлось.
    end: После аварии запись ждала {crash:duration}. Почти всё это время контроллер не знал о сбое.
ko:
  title: 장애와 정상 종료
  labels: [리더가 죽음, 리더를 정상 종료]
  lead: 리더가 사라지고 1초 뒤에 프로듀서가 레코드를 보냅니다. 설정은 기본값입니다.
  captions:
    early: 정상 종료한 브로커는 리더 자리를 먼저 넘겼으므로 기다릴 일이 없었습니다.
    end: 장애 뒤에는 {crash:duration} 걸렸습니다. 그 시간의 대부분 동안 컨트롤러는 장애를 몰랐습니다.
