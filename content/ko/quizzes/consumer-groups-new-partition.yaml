format: 1
title: 파티션이 늘었을 때
question: '`auto.offset.reset={reset}`인 `ant`가 새 파티션에서 읽는 레코드를 모두 고르세요.'
feedback:
  missing: '파티션을 받은 컨슈머는 정해진 포지션 뒤의 레코드를 모두 읽습니다.'
  extra: '`latest`는 포지션을 로그 끝에 놓습니다. 그룹이 파티션을 알기 전에 쓰인 레코드는 건너뜁니다.'
explanation: 그룹은 메타데이터를 갱신하면서 새 파티션을 알았습니다. 그 파티션에는 커밋이 없어서 `{reset}` 설정이 포지션을 정했습니다. 읽은 레코드는 {got}입니다.
