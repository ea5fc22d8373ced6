format: 1
title: 두 번째로 온 컨슈머
question: >-
  두 컨슈머는 그룹이 달라서 책갈피를 따로 씁니다. 둘 다 로그의 처음부터 읽습니다. `audit`이 받는 값을 **모두** 고르세요.
feedback:
  missing: >-
    `billing`이 먼저 읽었다고 해서 레코드가 없어지지는 않습니다.
  extra: >-
    `audit`은 `billing`이 멈춘 곳이 아니라 자기 포지션에서 시작합니다.
explanation: >-
  `audit`이 읽은 값은 {read}입니다. 포지션은 컨슈머마다 따로 있고, 둘이 읽고 난 뒤에도 로그에는 레코드 {kept}개가 모두 남아 있습니다.
