format: 1
title: 다 읽고 커밋까지 했다면
question: >-
  `report`는 이 토픽을 처음 읽는 그룹입니다. `billing`이 이미 처리한 레코드는 어떻게 될까요?
options:
  deleted: 로그에서 지워져서 아무도 읽을 수 없습니다
  passed-over: 로그에는 있지만 `report`는 받지 못합니다
  read-again: 로그에 있고 `report`도 모두 받습니다
feedback:
  deleted: 큐라면 그렇습니다. Kafka의 커밋은 그 그룹의 위치를 적어 둘 뿐이고, 재시작도 파일을 지우지 않습니다.
  passed-over: >-
    `billing`의 커밋은 다른 그룹과 무관합니다. `report`의 시작점은 자기 `auto.offset.reset`이 정합니다.
  read-again: 레코드가 남아 있다고 해서 새 그룹이 처음부터 읽는 것은 아닙니다. `auto.offset.reset` 값을 확인하세요.
explanation:
  - 읽기, 커밋, 재시작 어느 것도 레코드를 지우지 않았습니다.
  - { when: read-again, text: "`earliest`로 설정한 `report`는 로그의 처음부터 전부 읽었습니다." }
  - { when: passed-over, text: "다만 기본값인 `latest`는 로그의 끝에서 시작하므로, `report`는 앞으로 들어올 레코드만 받습니다." }
