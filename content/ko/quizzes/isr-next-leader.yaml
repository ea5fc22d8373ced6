format: 1
title: 다음 리더
question: 복제본 목록은 {order} 순서입니다. 몇 번 브로커가 새 리더가 될까요?
feedback:
  other: 리더가 내려가기 직전의 ISR을 구하고, 그중 살아 있는 첫 브로커를 복제본 목록 순서로 찾으세요.
explanation: 종료 직전의 ISR은 {isr}입니다. 클러스터는 복제본 목록을 차례로 보며 살아 있는 첫 ISR 구성원을 고릅니다.
