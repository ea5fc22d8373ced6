format: 1
title: 쿼럼 없이 맞는 다음 장애
question: 이미 과반이 없는데 {next}번 브로커가 죽습니다. `acks={acks}` 설정으로 보낸 `o3`은 20초 뒤 어떤 상태일까요?
options:
  visible: 확인 응답을 받았고 컨슈머에게 보임
  hidden: 확인 응답을 받았지만 컨슈머에게 보이지 않음
  waits: 아직 응답이 없음
feedback:
  visible: 죽은 브로커가 ISR에 남아 있어 하이 워터마크가 움직이지 못합니다.
  hidden: 리더가 살아 있고 팔로워를 기다리지 않고 응답할 때만 그렇습니다.
  waits: 리더가 살아 있고, `acks=1`이면 자기 로그에 쓰는 것으로 충분합니다.
explanation:
  - { when: follower, text: '죽은 팔로워를 ISR에서 뺄 수 없어 min ISR이 얼마든 하이 워터마크가 멈춥니다. `acks=all`이면 프로듀서가 기다리고, `acks=1`이면 아무도 읽지 못하는 레코드에 확인 응답이 옵니다.' }
  - { when: leader, text: '리더가 죽었는데 새로 지정해 줄 곳이 없습니다. 메타데이터가 계속 죽은 리더를 가리키므로 `acks`를 어떻게 해도 소용없습니다.' }
