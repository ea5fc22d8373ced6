format: 1
title: 긴 침묵
question: 이 단계들이 끝났을 때 ISR에는 복제본이 몇 개 있을까요?
feedback:
  dropped: 리더도 ISR에 들어갑니다. 그리고 팔로워는 놓친 레코드가 있어야 빠집니다.
  other: 각 복제본의 로그 끝 오프셋을 리더의 것과 비교해 보세요.
explanation:
  - { when: whole, text: "레코드를 놓친 팔로워가 없습니다. 로그 끝 오프셋이 리더와 같으면 아무리 오래 조용해도 동기화된 상태입니다." }
  - { when: shrunk, text: "두 번째 레코드는 연결이 끊긴 뒤에 들어왔습니다. 하나만 놓쳐도 팔로워는 빠집니다." }
