format: 1
title: 누가 거절할까
question: 레코드는 {size:bytes}입니다. `max.request.size`는 {request:bytes}, `buffer.memory`는 {memory:bytes}, `max.message.bytes`는 {topic:bytes}이고 압축은 없습니다. **어떻게 될까요?**
options:
  producer: 프로듀서가 거절해 브로커까지 가지 않는다
  broker: 브로커까지 가서 거절당한다
  written: 로그에 저장된다
feedback:
  producer: 레코드는 `max.request.size`보다도 `buffer.memory`보다도 작습니다. 토픽의 한도는 프로듀서가 모릅니다.
  broker: 브로커는 프로듀서의 두 한도를 통과하고 `max.message.bytes`를 넘은 레코드만 거절합니다.
  written: 모든 한도를 통과해야 하므로 가장 작은 한도가 결과를 정합니다.
explanation: 먼저 프로듀서가 `max.request.size`와 `buffer.memory`를, 다음에 브로커가 `max.message.bytes`를 확인합니다. 둘은 상대의 한도를 모릅니다.
