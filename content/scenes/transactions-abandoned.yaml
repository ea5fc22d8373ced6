format: 1
experiment: transactions-abandoned
view: transaction-log
from: before
stops:
  waiting: { at: waiting, focus: [log, producer:app, consumer:billing] }
  end: end
settings:
  app/transaction.timeout.ms: [4000, 10000, 60000]
ru:
  title: Транзакция без хозяина
  lead: '`app` запишет `a0` и упадёт, а запускать его некому. `shop` продолжит писать без транзакций.'
  captions:
    waiting: Процесса уже нет, а его транзакция открыта и держит `billing`.
    end: Срок вышел, координатор сам дописал маркер ✕, и `billing` дочитал лог.
  task: Сравните со сроком по умолчанию, 60 секунд.
ko:
  title: 주인 잃은 트랜잭션
  lead: '`app`이 `a0`을 쓰고 죽는데 다시 띄워 줄 사람이 없습니다. `shop`은 트랜잭션 없이 계속 씁니다.'
  captions:
    waiting: 프로세스는 사라졌는데 트랜잭션은 열린 채 `billing`을 붙잡고 있습니다.
    end: 제한 시간이 지나자 코디네이터가 ✕ 마커를 붙였고 `billing`이 끝까지 읽었습니다.
  task: 기본값인 60초와 비교해 보세요.
