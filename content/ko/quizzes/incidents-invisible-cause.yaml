format: 1
title: "진단: 조용한 컨슈머"
question: "전송은 성공하고 랙은 0인데 컨슈머에게 새 레코드가 오지 않습니다. 원인은 무엇일까요?"
options:
  stuck: "컨슈머가 멈춰서 읽을 수 있는 레코드를 가져가지 않습니다"
  skipped: "컨슈머의 위치가 새 레코드를 건너뛰었습니다"
  lost: "리더가 바뀌면서 레코드가 유실됐습니다"
  watermark: "레코드는 리더에 있지만 ISR이 min ISR보다 작아 하이 워터마크가 멈췄습니다"
feedback:
  stuck: "그렇다면 랙이 늘었을 것입니다. 컨슈머는 받을 수 있는 것을 다 읽었습니다."
  skipped: "`CURRENT-OFFSET`을 프로듀서 로그의 오프셋과 비교해 보세요. 그룹은 아직 그 레코드들 앞에 있습니다."
  lost: "리더는 바뀌지 않았습니다. 여전히 목록의 첫 복제본입니다."
  watermark: "`Isr`을 `min.insync.replicas`와 비교해 보세요."
explanation: "ISR이 min ISR보다 작으면 하이 워터마크가 움직이지 않는데, `acks=1`은 워터마크를 기다리지 않습니다. `LOG-END-OFFSET` 열은 사실 하이 워터마크라서 랙도 0으로 나옵니다."
