format: 1
title: 세그먼트를 닫을 때일까요?
question: >-
  `segment.ms`는 한 시간입니다. 사진 다섯 장을 썼고 액티브 세그먼트에는 공간이 남았습니다. 시점 A에 파일은 어떤 상태일까요?
marks: { idle: 시점 A }
options:
  rolled: 액티브 세그먼트가 닫히고 세그먼트가 새로 생겼습니다
  deleted: 한 시간이 넘은 세그먼트가 삭제되었습니다
  same: 새 파일은 없고 액티브 세그먼트도 그대로입니다
feedback:
  rolled: 시간으로 롤링하려면 새 배치가 와야 하고, 그 배치가 세그먼트의 첫 배치보다 `segment.ms` 넘게 늦어야 합니다.
  deleted: >-
    `segment.ms`는 아무것도 지우지 않습니다. 보존 기간은 `retention.ms`가 정하며 기본값은 일주일입니다.
  same: 작은 레코드가 들어갈 공간은 있지만, 첫 레코드보다 `segment.ms` 넘게 늦게 왔습니다.
explanation: >-
  시점 A의 액티브 세그먼트는 {active}입니다. 세그먼트에는 타이머가 없습니다. 배치가 도착해야 브로커가 그 타임스탬프를
  세그먼트의 첫 배치와 비교합니다.
