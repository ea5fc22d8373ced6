format: 1
title: all은 몇 개인가
question: 리더가 확인 응답을 보내는 순간, 이 레코드를 가진 브로커는 리더를 포함해 **몇 대**일까요?
feedback:
  minimum: >-
    `min.insync.replicas`는 기다릴 사본의 수가 아닙니다. ISR이 이보다 작으면 쓰기를 거부하라는 하한입니다.
  factor: >-
    `all`은 모든 복제본이 아니라 지금 ISR에 있는 복제본 전부입니다. ISR에서 빠진 브로커는 기다리지 않습니다.
  other: 응답하는 순간 ISR에 누가 있는지 따져 보세요. 느린 팔로워도 ISR에 있는 동안은 기다립니다.
explanation: >-
  응답할 때 레코드를 가진 브로커는 {holders}번이었습니다. `acks=all`은 그 순간의 ISR 전체를 기다립니다.
