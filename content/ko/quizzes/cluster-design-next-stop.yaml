format: 1
title: 다음 브로커를 내려도 될까요?
question: min ISR이 얼마인지, 어느 연결이 끊겼는지 살펴보세요. 어느 설명이 맞을까요?
options:
  first: "`one`은 확인 응답을 받습니다"
  rejoined: 3번 브로커를 내리기 전에 ISR이 다시 가득 찹니다
  second: "`two`는 확인 응답을 받습니다"
feedback:
  first: 2번 브로커가 내려가 있는 동안 ISR은 둘입니다. min ISR과 비교해 보세요.
  rejoined: ISR에 돌아오려면 리더와 연결돼야 합니다. 팔로워끼리는 통신하지 않습니다.
  second: 3번 브로커를 내리기 직전의 ISR에서 3번을 빼고 min ISR과 비교해 보세요.
explanation: "두 번째 종료 직전 ISR에 있던 브로커는 {isr}이고 min ISR은 {minimum}입니다. 내릴 브로커를 빼고도 ISR이 min ISR 이상이어야 쓰기가 이어집니다."
