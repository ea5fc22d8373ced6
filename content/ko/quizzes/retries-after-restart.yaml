format: 1
title: 서비스가 재시작했다
question: "`before`와 `after`는 재시작 전과 후의 같은 서비스입니다. `paid`는 로그에 몇 번 들어갈까요?"
feedback:
  other: 요청은 `before`의 첫 시도와 재시도, `after`의 전송까지 셋입니다. 리더가 같은 것이라고 알아볼 수 있는 요청은 어느 것일까요?
explanation:
  - { when: numbered, text: "`before`의 재시도는 리더가 알아봤습니다. 하지만 `after`는 프로듀서 ID가 달라서 새 레코드입니다." }
  - { when: plain, text: "번호가 없으니 `before`의 첫 시도와 재시도, `after`의 전송을 모두 덧붙였습니다." }
  - "로그에 남은 사본은 {copies}개입니다."
