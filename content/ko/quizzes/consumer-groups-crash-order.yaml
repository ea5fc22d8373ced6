format: 1
title: 장애에서 중복까지
question: 일어난 순서대로 놓으세요.
events:
  crash: '`bee`가 죽습니다'
  written: 브로커가 1번 파티션에 `b1`을 씁니다
  expelled: 코디네이터가 `bee`를 내보냅니다
  assigned: '`ant`가 1번 파티션을 받습니다'
  repeated: '`ant`가 `a0`을 읽습니다'
feedback:
  misplaced: '‘{earlier}’ 쪽이 ‘{later}’보다 먼저입니다. 세션이 만료될 때까지 파티션은 죽은 멤버의 몫이고, 프로듀서는 이와 상관없이 씁니다.'
explanation: 쓰기는 컨슈머와 무관하게 프로듀서가 보내는 즉시 이루어집니다. 코디네이터는 세션 타임아웃이 지나서야 `bee`를 내보냅니다. 리밸런싱이 끝나면 `ant`는 커밋부터 읽으므로 `bee`가 이미 처리한 레코드를
  다시 처리합니다.
