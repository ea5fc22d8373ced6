format: 1
experiment: isr-crash
from: waiting
stops:
  out: { at: "facts[type=isr-changed].first.atMs", focus: [broker:3] }
  end: end
settings: { min.insync.replicas: [2, 3] }
ru:
  title: Одна из трёх реплик упала
  lead: '`acks=all`. Запись есть у двух брокеров, а третий упал.'
  captions:
    out: Упавший брокер выбыл из ISR.
    end: Запись подтверждена, хотя копий две из трёх.
  task: Потребуйте три реплики в ISR.
ko:
  title: 복제본 3개 중 하나가 죽었을 때
  lead: '`acks=all`입니다. 레코드는 두 브로커에 있고 나머지 하나는 죽었습니다.'
  captions:
    out: 죽은 브로커가 ISR에서 빠졌습니다.
    end: 사본이 3개 중 2개뿐인데도 확인 응답이 왔습니다.
  task: ISR에 복제본 3개를 요구해 보세요.
