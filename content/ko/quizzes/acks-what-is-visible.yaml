format: 1
title: 팔로워가 빠져 있는 동안
question: 내려간 브로커가 돌아오기 전에 `billing`이 읽는 값을 **모두** 고르세요.
marks: { alone: 브로커가 아직 꺼져 있음 }
feedback:
  missing: >-
    하이 워터마크 앞은 모두 읽을 수 있고, ISR이 min ISR 이상이면 하이 워터마크는 계속 움직입니다.
  extra: >-
    ISR이 min ISR보다 작으면 `acks=all`은 거부되고 `acks=1` 레코드는 하이 워터마크 뒤에 남습니다.
explanation:
  - { when: under, text: "ISR이 min ISR보다 작아 하이 워터마크가 멈췄습니다. `safe`는 로그에 들어가지 못했고, `fast`는 확인 응답을 받았지만 보이지 않습니다." }
  - { when: enough, text: "남은 복제본만으로 min ISR을 채우므로 모두 기록되고 읽혔습니다. 다만 새 레코드의 사본은 3개가 안 됩니다." }
