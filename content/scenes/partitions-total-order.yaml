format: 1
experiment: partitions-split
variant: one
view: merge
stops:
  sent: { at: 5s, focus: [partition:clicks-0] }
  end: end
ru:
  title: Тот же поток в одной партиции
  lead: Те же события и те же читатели, но лог теперь один.
  captions:
    sent: Все записи стоят в одном логе.
    end: Оба читателя видят порядок отправки, когда бы ни пришли.
ko:
  title: 같은 스트림을 파티션 하나에
  lead: 이벤트도 컨슈머도 그대로이고 로그만 하나입니다.
  captions:
    sent: 모든 레코드가 한 로그에 줄을 섰습니다.
    end: 언제 읽기 시작하든 두 컨슈머 모두 보낸 순서대로 받습니다.
