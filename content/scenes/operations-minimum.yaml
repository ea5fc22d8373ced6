format: 1
experiment: operations-minimum
view: replica-copy
show: [before-acks]
from: alone
stops:
  refused: { at: "facts[type=send-failed].first.atMs", focus: [partition:orders-0] }
  end: end
ru:
  title: Два топика, один кластер
  lead: У кластера min ISR 2. У `orders` своего значения нет, у `legacy` оно равно 1. Фолловер остановлен.
  captions:
    refused: '`orders` взял значение кластера и отклонил запись.'
    end: У `legacy` победило собственное значение. Запись подтверждена с одной копией.
ko:
  title: 클러스터 하나, 토픽 둘
  lead: 클러스터의 min ISR은 2입니다. `orders`에는 따로 값이 없고 `legacy`는 1입니다. 팔로워는 내려가 있습니다.
  captions:
    refused: '`orders`는 클러스터의 값을 따라 쓰기를 거부했습니다.'
    end: '`legacy`에서는 토픽의 값이 이겼습니다. 사본 하나로 확인 응답이 나갔습니다.'
