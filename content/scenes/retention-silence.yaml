format: 1
experiment: retention-time
view: lifetimes
from: day-14
values: { next: sends.last.offset }
stops:
  emptied: { at: "facts[type=segment-deleted].last.atMs", focus: [segment:4] }
  end: { at: end, focus: [segment:4, segment:6] }
ru:
  title: Топик замолчал
  lead: Остался один сегмент, активный. Последняя запись была в день 10, следующая придёт в день 18.
  captions:
    emptied: Истёк срок `d10`, и брокер удалил активный сегмент. Лог пуст.
    end: 'Старых записей не осталось, но счёт продолжается: у `d18` оффсет {next}.'
ko:
  title: 쓰기가 끊긴 토픽
  lead: 액티브 세그먼트 하나만 남았습니다. 마지막 쓰기는 10일째였고 다음 쓰기는 18일째입니다.
  captions:
    emptied: '`d10`이 만료되자 브로커가 액티브 세그먼트를 지웠습니다. 로그가 비었습니다.'
    end: 옛 레코드는 모두 사라졌어도 번호는 이어집니다. `d18`의 오프셋은 {next}입니다.
