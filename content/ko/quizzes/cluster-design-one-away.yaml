format: 1
title: 점검 중인 브로커
question: "`paid`는 어떻게 될까요?"
options:
  refused: 리더가 거부합니다
  single: 사본 하나로 확인 응답을 받습니다
  several: 사본 둘 이상으로 확인 응답을 받습니다
feedback:
  refused: 남은 복제본을 세어 보세요. min ISR을 채웁니다.
  single: 리더는 ISR 전체를 기다리고, ISR이 min ISR보다 작으면 아예 받지 않습니다.
  several: 브로커가 아니라 파티션의 복제본을 세어 보세요. 노는 브로커가 내려간 브로커를 대신하지는 않습니다.
explanation: "복제 계수가 {factor}이므로 2번 브로커가 빠진 ISR의 크기는 {left}입니다. 리더는 이것을 min ISR {minimum}{과/와} 비교합니다."
