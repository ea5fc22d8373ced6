format: 1
title: 느려진 연결
question: 연결 하나가 편도 {delay:duration}만큼 느려져 끝까지 그대로입니다. 마지막 쓰기들은 어떻게 될까요?
options:
  dropped: 팔로워가 ISR에서 빠져 다시 빨라집니다
  unnoticed: ISR도 그대로이고 계속 빠릅니다
  dragged: 매번 느린 팔로워를 기다립니다
feedback:
  dropped: 느리다고 빠지는 것이 아니라 한도를 넘어야 빠집니다. 여기서는 두 팔로워 모두 제때 따라잡습니다.
  unnoticed: 느려진 것은 리더와의 연결이고, 워터마크는 과반이 아니라 ISR 전체를 기다립니다.
  dragged: 팔로워는 ISR에 있을 때만 기다리고, 리더와의 연결만 영향을 줍니다. 두 조건을 확인해 보세요.
explanation:
  - { when: dragged, text: "한도에 닿지 않으니 ISR은 그대로이고 지연 시간도 저절로 줄지 않습니다." }
  - { when: dropped, text: "요청과 응답이 오가는 데 한도보다 오래 걸립니다. 팔로워가 빠졌고 더는 기다리지 않습니다." }
  - { when: unnoticed, text: "팔로워는 리더하고만 통신합니다. 이 파티션은 팔로워 사이의 연결을 쓰지 않습니다." }
  - 마지막 쓰기는 {latency:duration} 걸렸습니다.
