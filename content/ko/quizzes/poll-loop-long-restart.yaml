format: 1
title: 오래 걸리는 재시작
question: '`bee`가 꺼져 있는 동안 그 파티션에 `o0`이 들어옵니다. 누가 처리할까요?'
options:
  soon: '`ant`가 거의 바로'
  late: '`bee`의 세션이 끝난 뒤 `ant`가'
  owner: '`bee`가 돌아와서'
feedback:
  soon: 정적 멤버는 `close()`를 불러도 그룹을 떠나지 않습니다.
  late: 세션 만료는 정적 멤버가 종료한 뒤 제때 돌아오지 못할 때만 일어납니다.
  owner: 자리는 `group.instance.id`가 있는 멤버에게만, 세션이 끝날 때까지만 남겨 둡니다.
explanation:
- { when: soon, text: '`bee`에는 ID가 없어 바로 그룹을 떠났습니다. 다른 멤버의 ID는 상관없습니다.' }
- { when: late, text: '재시작이 세션보다 길었습니다. 파티션은 세션 내내 멈췄고 리밸런싱도 피하지 못했습니다.' }
- { when: owner, text: '`bee`가 세션이 끝나기 전에 돌아와 원래 자리를 차지했습니다.' }
