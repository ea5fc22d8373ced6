format: 1
experiment: retries-new-leader
variant: idempotent
view: attempts
from: unanswered
stops:
  dead: { at: "facts[type=attempt-failed].first.atMs", focus: [send, broker:1] }
  end: end
values: { leader: partitions.orders-0.leader }
settings: { enable.idempotence: [true, false] }
ru:
  title: Повтор достаётся преемнику
  lead: Продюсер идемпотентный. Брокер 2 скопировал `paid`, но лидер ещё ждёт отрезанного брокера 3.
  captions:
    dead: Лидер упал, так и не ответив. Повторять придётся его преемнику.
    end: Брокер {leader} нашёл тот же номер в собственном логе и подтвердил прежнюю копию.
  task: А если идемпотентность выключена?
ko:
  title: 재시도는 새 리더에게 간다
  lead: 멱등성 프로듀서입니다. 2번 브로커는 `paid`를 복제했지만 리더는 연결이 끊긴 3번을 아직 기다립니다.
  captions:
    dead: 리더가 응답하지 못한 채 죽었습니다. 재시도는 새 리더가 받게 됩니다.
    end: '{leader}번 브로커는 자기 로그에서 같은 번호를 찾아, 이미 있는 사본으로 응답했습니다.'
  task: 멱등성을 끄면 어떻게 될까요?
