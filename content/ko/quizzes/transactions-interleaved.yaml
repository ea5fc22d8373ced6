format: 1
title: 열린 트랜잭션 두 개
question: '`ant`는 `a0`과 `a1`을, `bee`는 `b0`을 썼고 `s0`은 트랜잭션 없이 들어왔습니다. `{commits}`만 커밋하면 `billing`은 어떤 레코드를 받을까요?'
item: '`{item}`'
feedback:
  missing: '남은 트랜잭션의 첫 레코드 앞까지는 모두 읽을 수 있습니다.'
  extra: '커밋된 레코드가 뒤에 있어도 열린 트랜잭션을 뛰어넘지는 않습니다.'
explanation:
- LSO는 아직 열려 있는 트랜잭션의 첫 레코드인 {stable}번 오프셋에 있습니다.
- { when: half, text: '`ant`의 트랜잭션은 절반만 보입니다. 나머지도 반드시 오지만 동시에 온다는 보장은 없습니다.' }
