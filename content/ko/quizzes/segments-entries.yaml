format: 1
title: 인덱스 항목은 몇 개일까요?
question: >-
  레코드는 하나씩 별도의 배치로 전송되고, 배치는 값보다 70바이트쯤 큽니다. `.index` 파일에는 항목이 몇 개 생길까요?
feedback:
  every-record: 모든 레코드를 담는 인덱스라면 그렇습니다. Kafka는 직전 항목 이후에 쌓인 양이 `index.interval.bytes`를 넘을 때만 항목을 추가합니다.
  first-batch: 하나가 많습니다. 첫 배치는 언제나 파일 맨 앞에 있으므로 항목이 필요 없습니다.
  other: 배치가 몇 개 쌓여야 `index.interval.bytes`를 넘는지 세어 보세요. 그다음 배치가 항목을 얻고, 거기서부터 다시 셉니다.
explanation: >-
  인덱스에 오른 오프셋은 {offsets}입니다. 나머지는 가장 가까운 항목에서부터 배치 헤더를 읽어 가며 찾습니다.
