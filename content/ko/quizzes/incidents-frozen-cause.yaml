format: 1
title: "진단: 멀쩡해 보이는 토픽"
question: "복제본이 영역마다 있는데 두 파티션 모두 쓰기가 멈췄습니다. 원인은 무엇일까요?"
options:
  minimum: "살아 있는 복제본이 min ISR보다 적어 리더가 쓰기를 거부합니다"
  no-candidate: "살아남은 복제본이 뒤처져 리더로 뽑을 것이 없습니다"
  no-majority: "컨트롤러가 과반을 잃어 메타데이터가 바뀌지 않습니다"
  stale-client: "리더는 이미 바뀌었는데 프로듀서가 모릅니다"
feedback:
  minimum: "살아 있는 복제본은 2개이고, 로그에 `NOT_ENOUGH_REPLICAS`도 없습니다."
  no-candidate: "2번과 3번 브로커는 실행 중이고 `Isr`에 있습니다. 게다가 `orders-1`은 리더가 살아 있습니다."
  no-majority: "`Leader`와 `Isr`을 실행 중인 브로커 목록과 맞춰 보세요."
  stale-client: "브로커에서 받아 온 출력에도 리더가 1번 브로커로 나옵니다."
explanation: "1번 브로커는 세션보다 오래 조용한데도 여전히 리더이고 ISR 멤버입니다. 결정을 내릴 곳이 없다는 뜻입니다. 영역과 함께 컨트롤러 세 대 중 두 대가 사라졌습니다."
