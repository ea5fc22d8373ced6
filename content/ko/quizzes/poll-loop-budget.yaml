format: 1
title: 제한 시간 안에 끝날까
question: 로그에 {backlog}건이 있고 한 건에 {work:duration}씩 걸립니다. 그룹은 처리해 낼까요?
options:
  clean: 중복 없이 끝낸다
  recovers: 중복은 생기지만 커밋은 나아간다
  loops: 같은 자리를 맴돈다
feedback:
  clean: 한 건의 처리 시간에 한 번에 받는 건수를 곱해 보세요. 제한 시간을 넘습니다.
  recovers: 제한 시간 안에 끝나면 중복이 없고, 넘기면 커밋이 아예 없습니다.
  loops: '`poll()` 한 번의 건수로 계산하세요. `max.poll.records`보다도, 로그에 있는 것보다도 많을 수 없습니다.'
explanation:
- { when: clean, text: '받은 것을 제한 시간 안에 끝냈고 다음 `poll()`이 커밋했습니다.' }
- { when: loops, text: '받은 것을 제한 시간 안에 끝내지 못해 커밋이 없습니다. 한 건조차 시간을 넘긴다면 제한 시간을 늘리거나 처리를 빠르게 해야 합니다.' }
