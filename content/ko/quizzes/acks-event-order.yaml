format: 1
title: 응답은 언제 오나
question: >-
  3번 브로커는 리더에서 멀리 있습니다. `acks={acks}`일 때 일어나는 순서대로 놓아 보세요.
events:
  append: 리더가 로그에 기록
  copy: 3번 브로커가 복제
  watermark: 하이 워터마크 전진
  ack: 프로듀서가 응답 수신
feedback:
  misplaced: >-
    ‘{earlier}’ 쪽이 ‘{later}’보다 먼저입니다. 워터마크는 언제나 ISR 전체를 기다리고, `acks`는 응답 시점만 바꿉니다.
explanation:
  - 기록, 복제, 워터마크의 순서는 `acks`와 무관합니다.
  - { when: all, text: "`acks=all`의 응답은 워터마크가 레코드를 지나간 뒤에야 출발합니다." }
  - { when: one, text: "`acks=1`의 응답은 기록 직후에 출발하므로 느린 팔로워의 복제보다 먼저 도착합니다." }
