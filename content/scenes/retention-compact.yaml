format: 1
experiment: retention-compact
view: changelog
from: not-rolled
values: { left: partitions.balances-0.records.offset }
stops:
  rolled: step 9
  end: end
ru:
  title: Остатки на счетах
  lead: Ключ — владелец счёта, значение — остаток; ∅ значит «счёт удалён». Сейчас придёт `lee` = 75 и откроет новый сегмент.
  captions:
    rolled: Сегмент закрылся, и теперь его можно чистить.
    end: 'Остались оффсеты {left}. У `lee` два значения: нового очистка ещё не видит.'
  task: Запишите или удалите ключ. Что нужно, чтобы исчезло `lee` = 70?
ko:
  title: 계좌 잔액
  lead: 키는 예금주, 값은 잔액이고 ∅는 계좌 삭제입니다. 이제 `lee` = 75가 들어와 새 세그먼트를 엽니다.
  captions:
    rolled: 세그먼트가 닫혔으니 이제 정리할 수 있습니다.
    end: 남은 오프셋은 {left}입니다. 클리너가 새 값을 아직 보지 못해 `lee`는 두 개입니다.
  task: 키를 쓰거나 지워 보세요. `lee` = 70은 어떻게 해야 사라질까요?
