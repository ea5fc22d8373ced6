format: 1
title: 인스턴스 교체
question: '`bee`를 `cat`으로 교체합니다. 아래 단계가 끝날 때까지 그룹은 어느 파티션의 새 레코드를 읽을까요?'
options:
  both: 두 파티션 모두
  own: 0번 파티션만
  neither: 어느 쪽도 읽지 못합니다
feedback:
  both: '`bee`가 인사 없이 죽어서 리밸런싱은 세션이 끝날 때까지 기다립니다.'
  own: 죽은 멤버를 기다리는 중이면서 전략이 협력적일 때만 그렇습니다.
  neither: 그룹 전체가 멈추는 것은 eager 전략으로 죽은 멤버를 기다릴 때뿐입니다.
explanation:
- when: both
  text: '`bee`가 `close()`를 호출했으므로 기다릴 멤버가 없습니다. 어느 전략이든 리밸런싱이 금방 끝납니다.'
- when: own
  text: 그룹은 죽은 멤버를 기다리지만 협력적 전략에서는 `ant`가 자기 파티션을 내놓지 않습니다.
- when: neither
  text: 그룹은 죽은 멤버를 기다리고, `{assignor}`도 eager 전략이라 `ant`는 처음에 파티션을 내놓았습니다.
