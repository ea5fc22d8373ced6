format: 1
title: 옆 멤버도 영향을 받을까
question: '이 그룹은 `{rule}` 방식입니다. `cat`이 그룹에 참여하고, `bee`의 파티션에 세 건이 들어옵니다. 이 단계들이 끝날 때까지 `bee`는 어디까지 할까요?'
options:
  both: 처리하고 커밋한다
  reads: 처리하지만 커밋은 못 한다
  stands: 아무것도 못 한다
feedback:
  both: 클래식 리밸런싱은 모든 멤버를 기다리고, 그동안 `bee`는 커밋하지 못합니다.
  reads: 협력적 리밸런싱이 진행 중일 때만 그렇습니다.
  stands: 파티션을 내놓는 것은 eager뿐이고, 그것도 모두 모일 때까지만입니다.
explanation:
- { when: both, text: '`bee`는 아무도 기다리지 않습니다. 새 프로토콜에는 전원 집합이 없고, 클래식에서는 모두 `poll()`을 부르면 끝납니다.' }
- { when: reads, text: '파티션은 `bee`에게 남았지만 그룹이 아직 `ant`를 기다리고 있어 커밋이 없습니다.' }
- { when: stands, text: '`bee`는 파티션을 내놓았고 `ant`가 `poll()`을 불러야 돌려받습니다.' }
