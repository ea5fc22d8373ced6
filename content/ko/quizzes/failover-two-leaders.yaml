format: 1
title: 브로커 하나가 고립됐을 때
question: 두 프로듀서는 여전히 1번 브로커로 보냅니다. 이 단계들이 끝났을 때 확인 응답을 받은 레코드는 무엇일까요?
feedback:
  missing: "1번 브로커는 자신이 리더라고 믿으므로 `acks` 조건만 채워지면 응답합니다."
  extra: "`acks=all`에는 팔로워가 필요한데, 컨트롤러 없이는 팔로워를 ISR에서 뺄 수도 없습니다."
explanation:
  - { when: deposed, text: "고립된 리더는 오는 레코드를 모두 덧붙이지만 하이 워터마크는 움직이지 않습니다. `acks=all` 레코드는 프로듀서가 쥐고 있다가 나중에 새 리더에게 보냅니다." }
  - { when: follower, text: "고립된 것은 팔로워입니다. 컨트롤러가 ISR에서 뺐고, 남은 복제본 2개로도 `acks=all`에는 충분합니다." }
  - { when: some-lost, text: "`acks=1` 레코드는 선출이 끝난 뒤에 확인 응답을 받았고, 로그를 잘라 낼 때 사라집니다." }
