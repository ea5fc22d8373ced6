format: 1
title: 타임아웃이 다르면
question: '`paid`는 확인 응답을 얼마나 기다릴까요?'
options: { instant: 1초 미만, short: 1~7초, long: 7초 이상 }
feedback:
  instant: 죽는 브로커는 미리 알리지 않습니다. 세션이 만료될 때까지 리더로 등록돼 있습니다.
  short: 브로커가 어떻게 내려갔는지, 세션이 얼마나 긴지 보세요.
  long: 브로커가 어떻게 내려갔는지, 세션이 얼마나 긴지 보세요.
explanation:
  - 레코드가 기다린 시간은 {waited:duration}입니다.
  - { when: instant, text: "정상 종료에서는 리더 자리를 미리 넘기므로 세션 타임아웃은 상관이 없습니다." }
  - { when: short, text: "세션이 짧아 선출이 빨라졌습니다. 대신 그만큼만 멈춰도 장애로 여겨집니다." }
  - { when: long, text: "그 시간의 대부분 동안 컨트롤러는 죽은 브로커의 세션이 끝나기를 기다렸습니다." }
