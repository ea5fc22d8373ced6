format: 1
title: 주문의 이력은 어디에 남을까요?
question: 그림에 `{order}` 키의 해시가 있습니다. 파티션이 둘로 늘어나면 이 주문의 이벤트는 어디에 있게 될까요?
options:
  moved-together: 둘 다 1번 파티션
  both-old: 둘 다 0번 파티션
  split: "`new`는 0번, `paid`는 1번 파티션"
feedback:
  moved-together: Kafka는 기록된 데이터를 옮기지 않습니다. `new`는 파티션이 하나일 때 들어간 자리에 남습니다.
  both-old: 키가 전에 어디로 갔는지는 프로듀서도 브로커도 기억하지 않습니다. 2로 나눈 나머지를 새로 계산합니다.
  split: 모든 키가 옮겨 가는 것은 아닙니다. 이 키의 나머지를 다시 확인해 보세요.
explanation:
  - 옛 레코드는 제자리에 남고, 새 레코드는 바뀐 파티션 수로 계산한 곳으로 갑니다.
  - { when: split, text: "`{order}` 키는 이제 1번 파티션으로 가므로 주문의 이력이 둘로 갈라졌습니다." }
  - { when: both-old, text: "`{order}` 키는 운 좋게 파티션이 바뀌지 않았습니다. 두 배로 늘리면 키의 절반이 이렇게 남습니다." }
