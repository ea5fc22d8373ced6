format: 1
title: 오지 않은 응답
question: 애플리케이션은 `paid`에 대해 어떤 결과를 받고, 이 레코드는 로그에 몇 번 들어갈까요?
options:
  failed-absent: 오류를 받고, 로그에는 없습니다
  failed-once: 오류를 받고, 로그에는 한 번 있습니다
  acked-once: 성공하고, 로그에는 한 번 있습니다
  acked-twice: 성공하고, 로그에는 두 번 있습니다
feedback:
  failed-absent: 사라진 것은 요청이 아니라 응답입니다. 리더는 이미 덧붙인 레코드를 취소하지 않습니다.
  failed-once: 연결 끊김은 일시적인 오류입니다. 재시도가 남아 있으면 애플리케이션에는 보이지 않습니다.
  acked-once: 그렇게 되려면 재시도와 멱등성이 둘 다 있어야 합니다.
  acked-twice: 중복은 프로듀서가 재시도하고 리더가 그것을 알아보지 못할 때만 생깁니다.
explanation:
  - 첫 시도는 로그에 들어갔지만 프로듀서는 그 사실을 모릅니다.
  - { when: failed-once, text: "재시도가 꺼져 있어서 애플리케이션은 저장된 레코드에 대해 오류를 받습니다." }
  - { when: acked-twice, text: "그래서 다시 보내고, 시퀀스 번호가 없으니 리더는 새 요청으로 받아들입니다." }
  - { when: acked-once, text: "그래서 다시 보내고, 리더는 시퀀스 번호를 알아보고 이미 있는 레코드로 응답합니다." }
