format: 1
title: 키가 없는가, 비어 있는가
question: 레코드의 키를 잘 보세요. Java 클라이언트는 이 레코드들을 파티션에 어떻게 나눌까요?
options:
  round-robin: 돌아가며 정확히 15개씩 보냅니다
  stays: 여러 개씩 묶어 무작위 파티션으로 보냅니다
  hashed: 몇 번을 실행해도 전부 같은 파티션으로 보냅니다
  refused: 이런 레코드는 거부됩니다
feedback:
  round-robin: Java 클라이언트가 키 없는 레코드를 라운드 로빈으로 보낸 것은 Kafka 2.4 이전입니다.
  stays: 키가 `null`일 때의 동작입니다. 빈 문자열은 엄연한 키이므로 해시합니다.
  hashed: 빈 문자열일 때의 동작입니다. `null`에는 바이트가 없으니 해시할 것도 없습니다.
  refused: 일반 토픽은 키가 없는 레코드도, 키가 빈 레코드도 받습니다.
explanation:
  - "파티션별 레코드 수는 {sizes}입니다."
  - { when: stays, text: "프로듀서는 {batch:bytes}만큼 보낼 때마다 파티션을 다시 골랐습니다." }
  - { when: hashed, text: "0바이트에도 해시값이 있으므로 여기서는 `batch.size`가 아무 영향도 주지 않습니다." }
