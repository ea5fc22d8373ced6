format: 1
title: 끝내 비우지 못한 큐
question: 자동 커밋은 5초마다 돌고, 마지막은 1초 전이었습니다. 재시작한 `billing`은 어느 레코드부터 읽을까요?
options:
  queued: 처리하지 못한 첫 레코드인 `v2`
  after: 포지션이 가 있던 `v4`
  start: '`earliest`이므로 `v0`'
feedback:
  queued: 클라이언트는 무엇이 처리됐는지 모릅니다. 타이머도 `close()`도 포지션을 커밋합니다.
  after: 포지션은 `v4`까지 갔지만 저장되지 않았습니다. 타이머는 돌기 전이었고 죽는 프로세스는 커밋하지 못합니다.
  start: 그룹에 커밋이 있으므로 `auto.offset.reset`은 쓰이지 않습니다.
explanation:
- when: queued
  text: 타이머보다 먼저 죽어서 커밋이 큐 앞에 남았습니다. 보장이 아니라 운입니다.
- when: after
  text: 자동 커밋이 큐 뒤에 있던 포지션을 저장했습니다. `v2`와 `v3`은 누락됐습니다.
- 레코드가 처리를 기다리는 사이에 자동 커밋이 있었는지가 결과를 가릅니다.
