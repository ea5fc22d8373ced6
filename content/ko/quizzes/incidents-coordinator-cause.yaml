format: 1
title: "진단: 실패하는 커밋"
question: "두 서비스 모두 `o1`을 읽었습니다. 왜 `billing`의 커밋만 실패했을까요?"
options:
  orders: "`orders`의 복제본이 min ISR보다 적게 남았습니다"
  evicted: "`billing`이 처리를 오래 끌어 그룹에서 빠졌습니다"
  coordinator: "이 그룹의 커밋을 담는 파티션에 리더가 없습니다"
  same-group: "파티션이 `search` 서비스로 넘어갔습니다"
feedback:
  orders: "`orders`의 ISR에는 두 대가 있고 새 주문도 성공했습니다. 커밋은 그 토픽에 저장되지도 않습니다."
  evicted: "그룹에서 빠진 멤버는 `CommitFailedException`을 받습니다. 여기서는 커밋에 대한 답이 아예 없었습니다."
  coordinator: "출력에서 다른 토픽을 보세요."
  same-group: "두 서비스는 그룹이 다릅니다. 각자 주문 두 건을 모두 받았습니다."
explanation: "`group.id`의 해시에 따라 `billing`은 `__consumer_offsets`의 1번 파티션을, `search`는 0번 파티션을 씁니다. 1번 파티션의 하나뿐인 복제본이 3번 브로커에 있어서 코디네이터를 이어받을 브로커가 없습니다."
