format: 1
experiment: retries-reorder
view: write-order
from: step 6
stops:
  dead: "facts[type=broker-down].first.atMs"
  end: end
ru:
  title: Три записи без ответа
  lead: Каждый трижды вызвал `send()`. Лидер отрезан от фолловера и застрял на первых записях, никому не ответив.
  captions:
    dead: Лидер упал. Всё неподтверждённое продюсеры отправят брокеру 2.
    end: Ни ошибок, ни потерь, но записи `five` легли задом наперёд.
ko:
  title: 응답 없는 레코드 세 개
  lead: 저마다 `send()`를 세 번 불렀습니다. 리더는 팔로워와 끊겨 첫 레코드에서 멈춘 채 아무에게도 응답하지 못했습니다.
  captions:
    dead: 리더가 죽었습니다. 응답을 못 받은 레코드는 2번 브로커로 다시 갑니다.
    end: 오류도 유실도 없지만 `five`의 레코드는 거꾸로 들어갔습니다.
