format: 1
title: 나갔다가 돌아오기
question: 연결이 끊긴 뒤의 일을 순서대로 놓으세요.
events:
  lagging: 리더가 지연 한도 초과를 발견합니다
  removed: 컨트롤러가 ISR을 줄입니다
  released: 끊긴 뒤 처음 보낸 레코드가 확인 응답을 받습니다
  caught-up: 팔로워가 워터마크에 도달합니다
  added: 컨트롤러가 ISR을 늘립니다
feedback:
  misplaced: "‘{earlier}’ 쪽이 ‘{later}’보다 먼저입니다. 리더는 새 ISR을 제안할 뿐이고 확정은 컨트롤러가 합니다."
explanation: 컨트롤러가 기록하기 전까지는 뒤처진 팔로워도 리더 후보이므로 그 팔로워를 빼고 확인 응답을 보낼 수 없습니다. 일단 빠지고 나면 프로듀서는 그 팔로워의 복귀를 기다리지 않습니다.
