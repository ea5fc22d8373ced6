format: 1
title: 다섯 대 중 두 대의 장애
question: 어느 파티션이 쓰기를 받을까요?
item: "P{item}"
feedback:
  missing: "복제본을 하나만 잃은 파티션은 남은 둘로 min ISR을 채웁니다."
  extra: "복제본이 하나만 남은 파티션을 찾아보세요. 살아 있는 다른 브로커가 대신해 주지 않습니다."
explanation: 복제본 목록에 {first}번과 {second}번 브로커가 모두 들어 있는 파티션이 쓰기를 거부합니다. 리더는 있지만 ISR이 min ISR보다 작습니다.
