format: 1
title: 그룹이 저장해 둔 숫자
question: 마지막에 `billing` 그룹의 **커밋된** 오프셋은 얼마일까요?
feedback:
  last-read: 커밋 직전에 읽은 레코드의 오프셋입니다. 커밋은 그다음 레코드를 가리킵니다.
  position: 컨슈머 메모리에 있는 포지션입니다. 두 번째로 읽은 뒤에는 커밋하지 않았습니다.
  other: '`billing`이 커밋할 때까지 몇 개를 읽었는지 세어 보세요. `audit` 그룹은 영향을 주지 않습니다.'
explanation: 커밋은 그 시점의 포지션인 {commit}{을/를} 저장했습니다. 그 뒤 포지션은 {position}까지 갔지만 이는 해당 프로세스만 압니다.
