format: 1
title: 더 드문 흐름
question: "`linger.ms={linger}`인 프로듀서에 작은 레코드 {count}건이 같은 간격으로 들어옵니다. **요청은 몇 번** 나갈까요?"
feedback:
  other: 시간은 배치의 첫 레코드부터 잽니다. {linger}ms 안에 몇 건이 더 들어오는지 세어 보세요.
explanation: 배치마다 {most}건이 담겼습니다. 기다리는 동안 같은 파티션에 다른 레코드가 와야 기다린 보람이 있습니다. 그렇지 않으면 지연만 남습니다.
