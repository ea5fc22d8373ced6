format: 1
title: 돌아오지 않은 브로커
question: 실험이 끝났을 때 맞는 것을 **모두** 고르세요.
options:
  solo-offline: "`solo` 토픽을 쓸 수 없습니다"
  solo-lost: "`one` 레코드가 어느 디스크에도 없습니다"
  trio-moved: "`trio` 토픽의 리더가 바뀌었습니다"
  trio-kept: "`two` 레코드는 여전히 읽을 수 있습니다"
feedback:
  solo-offline: "`solo`의 하나뿐인 복제본은 1번 브로커에 있습니다. 그 브로커가 살아 있을 때만 토픽을 쓸 수 있습니다."
  solo-lost: 못 읽는 것과 잃는 것은 다릅니다. 마지막 사본이 든 디스크가 지워져야 유실입니다.
  trio-moved: 새 리더는 기존 리더가 죽었을 때 뽑습니다. 팔로워의 장애로는 선출이 일어나지 않습니다.
  trio-kept: 레코드는 이미 세 브로커에 복제됐으므로 장애 하나로는 사라지지 않습니다.
explanation:
  - 복제본이 셋인 파티션은 그중 어느 하나가 죽어도 버팁니다. 하나뿐인 파티션은 그 브로커와 운명을 같이합니다.
  - { when: solo-offline, text: "브로커 두 대가 멀쩡해도 `solo`의 리더를 대신할 복제본은 없습니다." }
  - { when: solo-lost, text: "디스크가 지워졌으므로 브로커를 다시 띄워도 레코드는 돌아오지 않습니다." }
