format: 1
title: 계획된 증설
question: '`bee`가 그룹에 들어와 1번 파티션을 받습니다. `ant`의 코드는 더 이상 커밋을 호출하지 않습니다. `bee`는 몇 번 오프셋부터 읽을까요?'
feedback:
  position: '`ant`의 포지션입니다. 메모리에만 있어서 자동 커밋이 꺼져 있으면 아무도 저장하지 않습니다.'
  old-commit: 예전 커밋입니다. 자동 커밋이 켜져 있으므로 `ant`는 리밸런싱 직전에 포지션을 저장합니다.
  start: '`earliest`는 커밋이 없을 때만 쓰이고, 커밋은 그룹 전체의 것입니다.'
  other: 새 담당은 커밋부터 읽습니다. 리밸런싱 직전에 커밋이 움직일까요?
explanation:
- 새 담당은 커밋만 알기 때문에 {first}번 오프셋에서 시작했습니다.
- when: repeats
  text: 아무도 죽지 않았는데 `{twice}`{이/가} 두 번 처리됐습니다. 수동으로 커밋한다면 `onPartitionsRevoked`에서도 커밋해야 합니다.
- when: clean
  text: 파티션을 넘기기 전에 자동 커밋이 포지션을 저장해서 중복이 없습니다.
