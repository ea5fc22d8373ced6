format: 1
title: 느리지만 꾸준한 팔로워
question: 3번 브로커와의 연결은 끝까지 느립니다. 마지막 쓰기들은 어떻게 될까요?
options:
  dropped: 3번이 ISR에서 빠져 다시 빨라집니다
  unnoticed: 사본 둘은 바로 생기므로 계속 빠릅니다
  dragged: 매번 3번 브로커를 기다립니다
feedback:
  dropped: 느리다고 빠지는 것이 아니라 한도를 넘어야 빠집니다. 이 팔로워는 매번 제때 따라잡습니다.
  unnoticed: 워터마크는 과반이나 최솟값이 아니라 ISR 전체를 기다립니다.
  dragged: 팔로워가 ISR에 있는 한 그 팔로워 없이는 어떤 레코드도 커밋되지 않습니다.
explanation: 마지막 쓰기는 {latency:duration} 걸렸습니다. 한도에 닿지 않으니 ISR은 그대로이고 지연 시간도 저절로 줄지 않습니다.
