format: 1
experiment: offsets-auto-commit
view: bookmarks
from: step 3
stops:
  timer: "facts[type=offset-committed].first.atMs"
  crashed: crashed
  end: end
values: { commit: marks.crashed.committed.billing.orders-0, skipped: "ledger[fates=skipped].value" }
ru:
  title: Записи ждут в очереди приложения
  lead: '`billing` получил три записи и отдал их пулу потоков. Тот занят, и они ждут в очереди.'
  captions:
    timer: Сработал таймер, и клиент сам закоммитил позицию {commit}. Об очереди он ничего не знает.
    crashed: Процесс упал вместе с очередью. А коммит уже стоит за её записями.
    end: Новый процесс начал с коммита. Записи `{skipped}` лежат в логе, но их никто не обработает.
ko:
  title: 애플리케이션의 큐에서 기다리는 레코드
  lead: '`billing`이 세 건을 받아 스레드 풀에 넘겼습니다. 풀이 바빠서 셋 다 큐에서 기다립니다.'
  captions:
    timer: 타이머가 돌자 클라이언트가 포지션 {commit}{을/를} 커밋했습니다. 큐에 남은 일은 모릅니다.
    crashed: 프로세스가 죽으면서 큐도 사라졌습니다. 커밋은 이미 그 레코드들을 지나 있습니다.
    end: 새 프로세스는 커밋된 곳부터 읽었습니다. `{skipped}`{은/는} 로그에 있지만 아무도 처리하지 않습니다.
