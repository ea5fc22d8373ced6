format: 1
title: 뒤늦게 붙인 랙 이름
question: 브로커에 `broker.rack`을 설정하기 전에 만든 토픽입니다. `{rack}` 랙이 없을 때 몇 개의 파티션이 쓰기를 받을까요?
feedback:
  every: "`broker.rack`은 이미 있는 복제본을 옮기지 않습니다. 복제본 목록을 확인하세요."
  other: 각 목록에서 이 랙의 브로커 둘을 지우고, 둘 이상 남은 목록을 세어 보세요.
explanation: "복제본 3개 중 2개가 이 랙에 있던 파티션은 {refused}입니다. min ISR 아래로 내려간 것은 이들뿐입니다."
