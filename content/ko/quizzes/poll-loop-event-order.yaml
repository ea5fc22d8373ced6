format: 1
title: 누가 언제 알게 될까
question: 한 건에 {work:duration}씩 걸리는 {backlog}건을 `ant`가 한 번에 받습니다. 일어나는 순서대로 놓으세요.
events:
  last: '`ant`가 마지막 레코드를 시작한다'
  evicted: '`ant`가 그룹에서 제외된다'
  repeated: '`bee`가 `o0`을 시작한다'
  learned: '`ant`의 코드가 파티션을 잃었음을 안다'
feedback:
  misplaced: '“{earlier}” 다음이 “{later}”입니다. 몇 번째 레코드에서 제한 시간이 끝나는지 계산해 보세요.'
explanation: 그룹에서 빠져도 처리 코드는 중단되지 않습니다. 받은 것을 끝까지 처리하고 다음 `poll()`에서야 알게 됩니다.
  그동안 한 파티션을 두 프로세스가 처리합니다.
