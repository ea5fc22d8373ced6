format: 1
title: get()을 부르는 루프
question: 애플리케이션이 루프에서 {count}건을 보내며 매번 `send(record).get()`으로 결과를 기다립니다. 덜 찬 배치는 {linger:duration} 기다립니다. **루프는 몇 초 걸릴까요?**
feedback:
  once: 한 배치에 담겼다면 그랬을 것입니다. 하지만 `get()`이 반환되기 전에는 다음 레코드가 없습니다.
  other: "`get()`은 전송을 재촉하지 않습니다. 레코드마다 혼자 대기 시간을 다 채웁니다."
explanation: 요청이 {requests}번 나갔고, 매번 올 수 없는 동행을 기다렸습니다. 먼저 다 보내고 결과는 나중에 기다리세요.
