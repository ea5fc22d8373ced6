format: 1
title: "진단: 타임아웃"
question: "세 대 중 한 대가 죽었을 뿐인데 애플리케이션이 `TimeoutException`을 받습니다. 원인은 무엇일까요?"
options:
  no-leader: "파티션에 리더가 없습니다"
  refused: "프로듀서의 시간이 다할 때까지 리더가 매번 거부합니다"
  awaits-dead: "리더가 죽은 브로커의 복제를 기다립니다"
  slow: "리더가 과부하로 제때 응답하지 못합니다"
feedback:
  no-leader: "출력에 리더가 있고 그 브로커는 실행 중입니다."
  refused: "오류 바로 앞의 경고를 읽어 보세요."
  awaits-dead: "`acks=all`은 ISR만 기다립니다. 죽은 브로커는 이미 ISR에서 빠졌습니다."
  slow: "응답은 여러 번 왔습니다. 로그에서 시도 횟수를 보세요."
explanation: "min ISR이 복제 계수와 같아서 한 대만 빠져도 리더가 `NotEnoughReplicasException`으로 답합니다. 클라이언트는 `delivery.timeout.ms`가 끝날 때까지 재시도한 뒤 애플리케이션에는 타임아웃을 알립니다."
