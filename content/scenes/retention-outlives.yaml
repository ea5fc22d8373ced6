format: 1
experiment: retention-time
view: lifetimes
from: step 7
settings: { segment.ms: [604800000, 259200000, 86400000] }
values: { lived: "facts[type=segment-deleted].first.atMs" }
stops:
  overdue: { at: step 9, focus: [segment:0] }
  day-12: day-12
  deleted: { at: "facts[type=segment-deleted].first.atMs", focus: [segment:0] }
ru:
  title: Срок хранения — семь дней
  lead: 'Пишем через день: `d0` в день 0, `d2` в день 2 и так далее. Все настройки по умолчанию.'
  captions:
    overdue: '`d0` старше недели, но лежит на месте. Её сегмент только что закрылся.'
    day-12: Уже три записи пережили срок. Их соседке `d6` недели ещё нет.
    deleted: Истёк срок `d6`, и сегмент удалён целиком. `d0` прожила {lived:duration}
  task: Закрывайте сегменты чаще. Сколько теперь проживёт `d0`?
ko:
  title: 보존 기간은 7일
  lead: 이틀에 한 번 씁니다. 0일째에 `d0`, 2일째에 `d2`를 쓰는 식입니다. 설정은 모두 기본값입니다.
  captions:
    overdue: '`d0`은 일주일이 넘었는데도 그대로입니다. 세그먼트는 방금 닫혔습니다.'
    day-12: 벌써 세 개가 기한을 넘겼습니다. 같은 파일의 `d6`은 아직 일주일이 안 됐습니다.
    deleted: '`d6`이 만료되자 세그먼트가 통째로 지워졌습니다. `d0`은 {lived:duration} 동안 남았습니다.'
  task: 세그먼트를 더 자주 닫으면 `d0`은 며칠이나 남을까요?
