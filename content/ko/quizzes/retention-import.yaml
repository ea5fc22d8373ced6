format: 1
title: 과거 데이터 적재
question: 빈 토픽에 {age:duration} 전 이벤트를 원래 타임스탬프 그대로 적재합니다. 몇 초 뒤에는 어떻게 될까요?
options:
  refused: 브로커가 받지 않습니다
  kept: 로그에 남습니다
  deleted: 확인 응답을 받은 뒤 곧 삭제됩니다
feedback:
  refused: 기본 설정의 브로커는 타임스탬프가 아무리 오래되어도 받습니다.
  kept: >-
    `CreateTime`에서는 브로커에 도착한 시각이 아니라 프로듀서가 적은 타임스탬프로 나이를 셉니다.
  deleted: >-
    로그에 남는 타임스탬프를 `retention.ms`와 비교해 보세요. `LogAppendTime`에서는 브로커의 시각입니다.
explanation:
  - { when: deleted, text: "세그먼트의 최신 레코드가 이미 일주일이 넘어서 첫 검사에서 삭제됩니다. 프로듀서는 이 사실을 알 수 없습니다." }
  - { when: kept, text: "로그의 타임스탬프로는 아직 일주일이 안 됐습니다. `CreateTime`이면 일주일 중 남은 기간만, `LogAppendTime`이면 꼬박 일주일을 머뭅니다." }
