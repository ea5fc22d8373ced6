format: 1
title: 리더 혼자 남았을 때
question: 팔로워가 둘 다 내려가 있는 동안 `billing`이 읽는 값을 **모두** 고르세요.
marks: { alone: 리더 혼자 남은 시점 }
feedback:
  missing: >-
    {items}도 읽힙니다. 리더가 살아 있으면 워터마크 아래는 읽을 수 있고, ISR이 최솟값을 채우면 워터마크도 계속 움직입니다.
  extra: >-
    {items}{은/는} 읽히지 않습니다. ISR이 최솟값보다 작으면 `acks=all`은 거부되고, `acks=1`은 기록돼도 워터마크 너머에 머뭅니다.
explanation:
  - { when: under, text: "ISR이 최솟값보다 작아 워터마크가 멈췄습니다. `safe`는 로그에 들어가지 못했고, `fast`는 성공 응답을 받고도 보이지 않습니다." }
  - { when: enough, text: "최솟값이 1이면 리더 혼자서도 조건을 채웁니다. 모두 읽히지만 새 레코드의 사본은 하나뿐입니다." }
