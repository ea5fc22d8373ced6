format: 1
title: 지워지지 않은 사용자
question: >-
  `cache` 서비스가 사용자 `bob`을 읽은 뒤 이틀 넘게 멈춰 있었고, 그사이 이 사용자가 삭제되었습니다. 서비스가 삭제 사실을 알게 하세요.
goal: { told: "`cache` 컨슈머가 툼스톤을 읽습니다" }
hints:
  - 그룹의 오프셋은 여전히 로그 범위 안에 있으므로 `auto.offset.reset`은 적용되지 않습니다.
  - 툼스톤에는 보존 기간이 따로 있고, 지금은 그 기간이 중단 시간보다 짧습니다.
explanation: >-
  툼스톤은 첫 정리 뒤로 적어도 `delete.retention.ms` 동안 남습니다. 이 값은 컨슈머가 가장 오래 멈출 수 있는 시간보다 길어야
  합니다. `cleanup.policy=compact`에서 `retention.ms`는 아무 효과가 없습니다.
