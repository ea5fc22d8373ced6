format: 1
experiment: acks-below-minimum
show: [basics]
from: step 5
stops:
  refused: { at: step 6, focus: [producer:safe, isr] }
  accepted: { at: step 7, focus: [producer:fast, record:fast] }
  alone: alone
ru:
  title: Лидер остался один
  lead: Min ISR равен 2, а оба фолловера остановлены. `safe` пишет с `acks=all` без повторов, `fast` — с `acks=1`.
  captions:
    refused: '`safe` получил отказ. В лог его запись не попала.'
    accepted: '`fast` получил подтверждение, но high watermark не сдвинулся.'
    alone: Консьюмер видит только `old`. Запись `fast` лежит за high watermark, пока не вернётся фолловер.
ko:
  title: 리더만 남았을 때
  lead: min ISR은 2인데 팔로워가 둘 다 내려갔습니다. `safe`는 재시도 없이 `acks=all`로, `fast`는 `acks=1`로 보냅니다.
  captions:
    refused: '`safe`는 거부당했습니다. 레코드는 로그에 들어가지 않았습니다.'
    accepted: '`fast`는 확인 응답을 받았지만 하이 워터마크는 그대로입니다.'
    alone: 컨슈머에게는 `old`만 보입니다. `fast`는 팔로워가 돌아올 때까지 하이 워터마크 뒤에 머뭅니다.
