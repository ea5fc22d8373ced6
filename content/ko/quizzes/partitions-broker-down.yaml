format: 1
title: 멈춘 브로커로 가야 할 레코드
question: "`bob`, `joe`, `ann` 키는 서로 다른 파티션으로 갑니다. {victim}번 브로커가 멈췄습니다. 시점 A에 `b2`, `j2`, `a2` 레코드는 어떤 상태일까요?"
marks: { down: 시점 A }
options:
  rerouted: 프로듀서가 다른 파티션으로 돌려서 모두 확인 응답을 받았습니다
  all-wait: 셋 다 기다립니다
  one-fails: 둘은 확인 응답을 받았고 하나는 실패했습니다
  one-waits: 둘은 확인 응답을 받았고 하나는 기다립니다
feedback:
  rerouted: 키가 있는 레코드는 자기 파티션으로만 갑니다. 다른 곳으로 보내면 그 키의 순서가 깨집니다.
  all-wait: 멈춘 브로커의 파티션으로 갈 레코드만 기다립니다. 그 브로커에 어느 파티션이 있는지 보세요.
  one-fails: 프로듀서는 `delivery.timeout.ms`가 지나야 포기합니다. 아직 몇 초밖에 지나지 않았습니다.
  one-waits: 멈춘 브로커에 파티션이 몇 개 있는지, 시간이 얼마나 지났는지 확인해 보세요. 프로듀서는 2분까지만 기다립니다.
explanation:
  - 장애는 멈춘 브로커에 있는 파티션 전부에, 그리고 그 파티션에만 미칩니다.
  - { when: one-waits, text: "그런 파티션은 하나입니다. 그 레코드는 브로커가 돌아오면 제자리에 들어갑니다." }
  - { when: all-wait, text: "여기서는 세 파티션이 모두 그 브로커에 있어 나눈 보람이 없었습니다." }
  - { when: one-fails, text: "브로커가 `delivery.timeout.ms`보다 오래 멈춰 있어 프로듀서가 애플리케이션에 오류를 돌려줬습니다." }
