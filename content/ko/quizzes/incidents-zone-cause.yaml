format: 1
title: "진단: 리더 없는 파티션"
question: "세 영역 중 둘이 멀쩡한데 파티션을 쓸 수 없습니다. 원인은 무엇일까요?"
options:
  minimum: "리더는 살아 있지만 ISR이 min ISR보다 작습니다"
  lagging: "살아남은 복제본이 뒤처져서 컨트롤러가 뽑지 않습니다"
  lost: "데이터가 파괴돼 리더로 뽑을 것이 없습니다"
  no-replica: "실행 중인 브로커에는 이 파티션의 복제본이 없습니다"
feedback:
  minimum: "그렇다면 로그에 리더의 거부가 찍히고 읽기는 됐을 것입니다. `Leader`를 보세요."
  lagging: "실행 중인 브로커를 `Replicas`에서 찾아보세요."
  lost: "꺼진 브로커에도 로그는 남아 있습니다. 쓸 수 없는 것과 유실은 다릅니다."
  no-replica: "`Replicas`를 브로커의 영역과 맞춰 보세요."
explanation: "복제본 3개가 한 영역에 있다가 함께 내려갔습니다. 리더는 복제본만 될 수 있고, Kafka는 살아남은 브로커에 복제본을 알아서 만들지 않습니다."
