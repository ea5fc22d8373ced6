format: 1
title: 레코드는 며칠이나 남을까요?
question: 레코드는 두 개뿐이고, 두 번째는 첫 번째보다 {gap:duration} 늦게 옵니다. `first`는 로그에 며칠 동안 있을까요?
feedback:
  other: "`second`가 같은 세그먼트에 들어가는지 따져 보세요. 일주일은 그 안의 최신 레코드부터 셉니다."
explanation:
  - { when: together, text: "`second`가 같은 세그먼트에 들어가 일주일을 다시 세었습니다. 모두 {lived:duration}입니다." }
  - { when: alone, text: "일주일 내내 `first`가 그 세그먼트의 최신 레코드였으므로 `second`가 오기 전에 지워졌습니다." }
