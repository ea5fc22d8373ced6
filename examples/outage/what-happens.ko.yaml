# yaml-language-server: $schema=schemas/wording.json

format: 1
title: 느린 컨슈머
question: 이 레코드들은 어떻게 될까요?
options:
  once: 느리지만 한 번씩 처리됩니다
  repeated: 같은 레코드가 여러 번 처리됩니다
  skipped: 일부를 건너뜁니다
feedback:
  once: 하트비트만으로는 부족합니다. `poll`도 제때 호출해야 그룹에 남습니다.
  repeated: 커밋하지 못한 레코드만 다시 전달됩니다.
  skipped: 자동 커밋은 다음 `poll`에서 하므로, 여기서는 처리하지 않은 레코드가 커밋되지 않습니다.
explanation:
  - "`poll` 한 번이 준 레코드는 `max.poll.interval.ms` 안에 모두 처리해야 합니다."
  - when: repeated
    text: 컨슈머는 커밋하기 전에 그룹에서 빠지고, 돌아와서 같은 레코드를 다시 받습니다.
