format: 1
title: 중단 뒤의 오프셋
question: 빈 `orders`에 레코드 {first}건짜리 트랜잭션을 커밋했습니다. 둘째 트랜잭션은 `{target}`에만 {second}건을 쓰고 중단했습니다.
  토픽마다 파티션은 하나입니다. `orders`의 다음 레코드는 몇 번 오프셋을 받을까요?
feedback:
  visible: 그 앞에서 `read_committed`에 보이는 레코드 수입니다. 보이지 않는 것도 오프셋을 차지합니다.
  other: 이 파티션에 들어간 것을 마커까지 모두 세어 보세요. 오프셋은 0부터입니다.
explanation:
- { when: here, text: '두 트랜잭션의 레코드와 마커 두 개가 오프셋을 차지했으므로 다음은 {offset}번입니다.' }
- { when: elsewhere, text: '마커는 트랜잭션이 쓴 파티션에만 붙습니다. `orders`에는 하나뿐이므로 다음은 {offset}번입니다.' }
