format: 1
experiment: replication-catch-up
view: exchange
show: [basics]
from: away
stops:
  missed: { at: "facts[type=send-acked].last.atMs", focus: [broker:1, broker:2, message:produce, message:ack] }
  caught-up: { at: "facts[type=replicated].last.atMs + 100ms", focus: [broker:1, broker:2, message:fetch, message:fetch-response] }
values: { offset: "facts[type=replicated].last.offset" }
ru:
  title: Фолловер возвращается
  lead: Брокер 2 остановлен, а продюсер сейчас отправит три записи. Время на схеме идёт вниз.
  captions:
    missed: Лидер принял три записи. Брокеру 2 он не отправил ничего.
    caught-up: Брокер 2 сам попросил всё с оффсета {offset}, получил три записи разом и просит дальше.
ko:
  title: 돌아온 팔로워
  lead: 2번 브로커는 내려가 있고, 프로듀서가 곧 레코드 3개를 보냅니다. 시간은 아래로 흐릅니다.
  captions:
    missed: 리더가 레코드 3개를 받았습니다. 2번 브로커에는 아무것도 보내지 않았습니다.
    caught-up: 2번이 먼저 오프셋 {offset}부터 달라고 해서 3개를 한 번에 받고, 또 그다음을 요청합니다.
