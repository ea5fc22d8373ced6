format: 1
title: 어떤 순서로 일어날까요?
question: 파티션을 늘린 뒤 0번은 `w1`이, 1번은 `w2`가 읽습니다. `{order}` 키가 이제 어디로 가는지 그림의 해시로 확인하고 일어나는 순서대로 놓으세요.
events:
  added: 토픽에 두 번째 파티션이 생깁니다
  paid-sent: 프로듀서가 `paid`를 보냅니다
  new-read: 그룹이 `new`를 읽습니다
  paid-read: 그룹이 `paid`를 읽습니다
feedback:
  misplaced: "실제로는 ‘{earlier}’ 쪽이 ‘{later}’보다 먼저입니다. `w2`가 먼저 읽기 시작한다는 점을 생각해 보세요."
explanation: "`paid`는 {home}번 파티션에 들어갔고 `new`는 0번 파티션에 남았습니다. 둘의 순서는 같은 파티션일 때만 보장됩니다."
