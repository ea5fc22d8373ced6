format: 1
title: 멈춘 브로커로 가야 할 레코드
question: "`bob`, `joe`, `ann` 키는 서로 다른 파티션으로 갑니다. {victim}번 브로커가 멈췄습니다. 시점 A에 `b2`, `j2`, `a2` 레코드는 어떤 상태일까요?"
marks: { down: 시점 A }
options:
  rerouted: 프로듀서가 다른 파티션으로 돌려서 모두 확인 응답을 받았습니다
  all-wait: 토픽 전체를 쓸 수 없어 셋 다 기다립니다
  one-fails: 둘은 확인 응답을 받았고 하나는 실패했습니다
  one-waits: 둘은 확인 응답을 받았고 하나는 기다립니다
feedback:
  rerouted: 키가 있는 레코드는 자기 파티션으로만 갑니다. 다른 곳으로 보내면 그 키의 순서가 깨집니다.
  all-wait: 파티션은 서로 독립적입니다. 살아 있는 브로커의 파티션은 계속 레코드를 받습니다.
  one-fails: 프로듀서는 `delivery.timeout.ms`가 지나야 포기합니다. 아직 몇 초밖에 지나지 않았습니다.
  one-waits: 멈춘 브로커에 파티션이 몇 개 있었는지 확인해 보세요.
explanation: 기다린 레코드는 `{waiting}` 하나뿐입니다. 브로커가 돌아오자 프로듀서는 원래 파티션에 그 레코드를 전달했습니다.
