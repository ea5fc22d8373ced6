format: 1
title: ISR의 구성원
question: 실험이 끝났을 때 ISR에 있는 브로커를 **모두** 고르세요.
item: "{item}번 브로커"
feedback:
  missing: "리더 자신과, 리더에게서 레코드를 가져올 수 있는 팔로워는 모두 ISR입니다."
  extra: "살아 있는 것만으로는 부족하고 리더가 가진 것을 받아야 합니다."
explanation:
  - { when: shrunk, text: "리더와 끊긴 팔로워는 새 레코드를 받지 못해 다음 검사에서 빠졌습니다." }
  - { when: whole, text: "이 파티션의 팔로워는 리더하고만 통신하므로 팔로워끼리 끊겨도 달라지는 것이 없습니다." }
