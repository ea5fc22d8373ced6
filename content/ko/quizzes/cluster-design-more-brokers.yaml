format: 1
title: 브로커 과반은 살아 있다
question: "P0 파티션으로 보낸 레코드는 어떻게 될까요?"
options:
  accepted: 확인 응답을 받습니다
  refused: 리더가 거부합니다
  offline: 파티션에 리더가 없습니다
feedback:
  accepted: 클러스터의 과반은 상관없습니다. 이 파티션의 살아 있는 복제본을 세어 보세요.
  refused: 남은 복제본 수를 min ISR과 비교해 보세요. 죽은 복제본은 이미 ISR에서 빠져서 리더가 기다리지 않습니다.
  offline: 리더 선출에는 복제본의 과반이 필요 없습니다. ISR에 하나만 남아 있으면 됩니다.
explanation: "복제 계수는 {factor}, min ISR은 {minimum}이고, 두 번의 장애 뒤 ISR에 남은 브로커는 {isr}입니다. 클러스터 크기는 이 계산에 들어가지 않습니다."
