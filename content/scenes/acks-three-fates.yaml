format: 1
experiment: acks-leader-dies
view: fates
variants: [acks-0, acks-1, acks-all]
from: before-crash
stops:
  dead: "facts[type=broker-down].first.atMs"
  resent: step 9
ru:
  title: Один сбой, три настройки
  lead: Три прогона с разным `acks`. В каждом `paid` есть только у лидера, и сейчас он упадёт.
  captions:
    dead: Лидер упал вместе с единственной копией. Один из продюсеров всё ещё ждёт ответа.
    resent: Тот, кто ждал, отправил `paid` новому лидеру. Остальные о ней уже забыли.
ko:
  title: 같은 장애, 설정 셋
  lead: '`acks`만 다른 세 경우입니다. 셋 다 `paid`는 리더에만 있습니다. 이제 리더가 죽습니다.'
  captions:
    dead: 리더가 하나뿐인 사본과 함께 죽었습니다. 한 프로듀서는 아직 응답을 기다립니다.
    resent: 기다리던 프로듀서만 새 리더에게 `paid`를 다시 보냈습니다. 나머지는 이미 잊었습니다.
