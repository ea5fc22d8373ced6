format: 1
title: 커밋도 쓰기입니다
question: '`ant`는 `o1`을 어디까지 처리할 수 있을까요?'
options:
  both: 읽고 커밋한다
  reads: 읽기만 한다
  neither: 읽지도 커밋하지도 못한다
feedback:
  both: 커밋은 `__consumer_offsets`에 `acks=all`로 기록됩니다. 그 파티션의 ISR과 min ISR을 비교해 보세요.
  reads: '`__consumer_offsets` 파티션에 리더가 있고 ISR도 충분합니다.'
  neither: 레코드는 `orders`의 리더가 내주는데, 그 리더는 있습니다.
explanation:
- { when: both, text: '코디네이터는 `__consumer_offsets` 파티션의 리더입니다. 그 파티션이 쓰기를 받는 한 커밋도 됩니다.' }
- { when: reads, text: '코디네이터는 살아 있지만 그 파티션의 ISR이 min ISR보다 작아 커밋을 기록하지 못합니다.' }
