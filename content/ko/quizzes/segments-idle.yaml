format: 1
title: 조용한 두 시간
question: >-
  `segment.ms`는 한 시간인데 두 시간 동안 아무도 쓰지 않았습니다. 시점 A에 파일은 어떤 상태일까요?
marks: { idle: 시점 A }
options:
  rolled: 액티브 세그먼트가 닫히고 빈 세그먼트가 새로 생겼습니다
  deleted: 한 시간이 넘은 세그먼트가 삭제되었습니다
  same: 달라진 것이 없고 액티브 세그먼트도 그대로입니다
feedback:
  rolled: 세그먼트에는 타이머가 없습니다. 브로커는 배치를 추가할 때만 `segment.ms`를 확인합니다.
  deleted: >-
    `segment.ms`는 아무것도 지우지 않습니다. 보존 기간은 `retention.ms`가 정하며 기본값은 일주일입니다.
  same: 그동안 배치가 하나라도 도착했는지 확인해 보세요.
explanation: >-
  액티브 세그먼트는 여전히 {active}입니다. 다음 레코드가 도착해야 브로커가 그 타임스탬프를 세그먼트의 첫 배치와 비교하고
  세그먼트를 닫습니다.
