# yaml-language-server: $schema=schemas/wording.json

format: 1
title: 설정으로 고치기
question: 설정을 바꿔서 모든 레코드를 한 번씩만 처리하게 하세요.
goal:
  once: 두 번 읽은 레코드가 없습니다
  committed: 그룹의 랙이 0입니다
hints:
  - "`poll` 한 번이 준 레코드를 모두 처리하는 데 얼마나 걸리나요?"
  - 한 번에 받는 레코드를 줄이거나 제한 시간을 늘리세요.
explanation: 이제 `max.poll.interval.ms`가 지나기 전에 다음 `poll`이 오므로 컨슈머가 그룹에 남아 커밋합니다.
