format: 1
title: 새 리더에 남는 순서
question: "`{asked}` 토픽의 레코드는 새 리더의 로그에 어떤 순서로 들어갈까요?"
feedback:
  misplaced: "`{earlier}`{이/가} `{later}`보다 앞입니다. 인플라이트 요청이 몇 개였는지, 배치에 번호가 있는지 보세요."
explanation:
  - { when: reversed, text: "요청이 한꺼번에 실패했고, 배치마다 큐의 맨 앞으로 돌아가면서 마지막에 나간 것이 첫 번째가 됐습니다." }
  - { when: queued, text: "여섯 번째 배치는 나가지 못하고 큐에서 기다렸으므로 맨 뒤에 남았습니다." }
  - { when: single, text: "나가 있던 것은 첫 배치뿐입니다. 큐의 맨 앞으로 돌아왔으니 아무도 앞지르지 못했습니다." }
  - { when: numbered, text: "요청은 한꺼번에 실패했지만 프로듀서가 배치를 시퀀스 번호 순서대로 큐에 되돌렸습니다." }
