format: 1
title: 후임이 읽는 것
question: 처음에는 `bee`가 1번 파티션을 맡습니다. `ant`는 이 파티션에서 무엇을 읽게 될까요?
options:
  again: '`a0`부터 모두 읽습니다'
  onward: '`b0`과 `b1`만 읽습니다'
  nothing: 파티션이 `bee`를 기다리므로 아무것도 읽지 못합니다
feedback:
  again: 자동 커밋 타이머는 돌지 않았지만 `close()`가 포지션을 커밋합니다.
  onward: 포지션은 프로세스와 함께 사라졌고 `bee`는 커밋하지 못했습니다.
  nothing: 파티션이 담당을 기다리는 것은 세션 타임아웃까지이고, `close()` 뒤에는 기다리지 않습니다.
explanation:
- when: onward
  text: '`bee`가 종료하면서 포지션을 커밋했고 `ant`는 거기서 이어 읽었습니다.'
- when: again
  text: '`bee`가 커밋 없이 죽어서 같은 일을 다시 해야 했습니다.'
- 후임이 아는 것은 커밋뿐입니다. 읽은 레코드는 {got}입니다.
