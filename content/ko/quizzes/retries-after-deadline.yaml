format: 1
title: 연결이 돌아온 뒤
question: 끝났을 때 `paid`에 대해 맞는 설명은 무엇일까요?
options:
  error: 애플리케이션이 오류를 받았습니다
  removed: 로그에 없습니다
  read: 컨슈머가 읽었습니다
  doubled: 로그에 두 번 이상 있습니다
feedback:
  error: 끊긴 시간을 `delivery.timeout.ms`와 비교해 보세요. `request.timeout.ms`가 지나면 재시도할 뿐입니다.
  removed: 타임아웃은 클라이언트에서 일어나는 일입니다. 리더는 그 때문에 아무것도 지우지 않습니다.
  read: 프로듀서가 어떤 결과를 받았든 하이 워터마크가 지나간 레코드는 컨슈머에게 보입니다.
  doubled: 요청이 타임아웃되면 프로듀서는 배치를 다시 보냅니다. 리더가 또 덧붙일지는 멱등성에 달려 있습니다.
explanation:
  - 리더는 첫 시도에서 레코드를 덧붙였고, 연결이 돌아오자 컨슈머에게 전달됐습니다.
  - { when: error, text: "그 전에 전송 기한이 지났으므로 애플리케이션은 실패한 줄 압니다." }
  - { when: doubled, text: "멱등성이 없어서 재시도마다 사본이 하나씩 늘었습니다." }
