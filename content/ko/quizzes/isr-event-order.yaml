format: 1
title: 나갔다가 돌아오기
question: 연결이 끊긴 뒤의 일을 순서대로 놓으세요. 여기서는 `acks={acks}`입니다. `all`이면 커밋된 뒤에, `1`이면 리더가 받자마자 프로듀서에게 응답합니다.
events:
  lagging: 리더가 지연 한도 초과를 발견합니다
  removed: 클러스터가 ISR을 줄입니다
  released: 끊긴 뒤 처음 보낸 레코드가 응답을 받습니다
  caught-up: 팔로워가 워터마크에 도달합니다
  added: 클러스터가 ISR을 늘립니다
feedback:
  misplaced: "‘{earlier}’ 쪽이 ‘{later}’보다 먼저입니다. 리더가 새 ISR을 제안하면 클러스터가 확정하고, 프로듀서가 이를 기다리는지는 `acks`에 달렸습니다."
explanation: 확정되기 전까지는 뒤처진 팔로워도 리더 후보이므로 그 팔로워를 빼고 커밋할 수 없습니다. `acks=all` 프로듀서는 이때까지 기다리고 `acks=1` 프로듀서는 기다리지 않습니다. 팔로워의 복귀는 아무도 기다리지 않습니다.
