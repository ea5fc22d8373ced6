format: 1
experiment: operations-grow
view: replica-copy
from: before
stops:
  refused: facts[type=send-failed].first.atMs
  second: { at: "facts[type=isr-changed].first.atMs + 100ms", focus: [broker:1, broker:2] }
  end: end
settings:
  min.insync.replicas: [1, 2]
ru:
  title: Из одной реплики — три
  lead: В настройках `min.insync.replicas=2`, но с одной репликой он действует как 1. Повторы у продюсера выключены.
  captions:
    refused: 'Реплик уже три, и min ISR стал равен 2. В ISR один лидер: `mid` получила отказ.'
    second: Первая из новых реплик вошла в ISR. Писать снова можно.
    end: Копий три, и `end` принята. А записи `mid` в логе нет.
  task: Повторите перенос с другим min ISR.
ko:
  title: 복제본 1개를 3개로
  lead: 설정은 `min.insync.replicas=2`지만 복제본이 1개라 1로 동작합니다. 프로듀서의 재시도는 꺼 두었습니다.
  captions:
    refused: 복제본이 3개가 되자 min ISR도 2가 됐습니다. ISR에는 리더뿐이라 `mid`가 거부됐습니다.
    second: 새 복제본 하나가 ISR에 들어와 다시 쓸 수 있습니다.
    end: 사본이 3개가 됐고 `end`는 기록됐습니다. `mid`는 로그에 없습니다.
  task: min ISR을 바꿔 다시 해 보세요.
