format: 1
title: 중간에 합류한 컨슈머
question: '`report`가 처음 접속하고 쇼핑몰은 계속 씁니다. 두 번에 걸쳐 **모두 몇 건**을 읽을까요?'
feedback:
  other: '`auto.offset.reset`은 처음 접속할 때 책갈피를 어디에 꽂을지만 정합니다. 그 뒤로는 빠짐없이 읽습니다.'
explanation:
  - '`report`는 {read}{을/를} 읽었습니다.'
  - { when: latest, text: "`latest`라서 책갈피가 로그의 끝에 꽂혔습니다. 예전 레코드는 지나쳤고 새 레코드는 평소대로 받았습니다." }
  - { when: earliest, text: "`earliest`라서 책갈피가 맨 앞에 꽂혔습니다. 이력을 다 읽고 새 레코드까지 받았습니다." }
