format: 1
title: 재할당 뒤의 리더
question: 재할당 직후의 리더는 누구일까요?
options: { one: 1번 브로커, two: 2번 브로커, three: 3번 브로커, four: 4번 브로커 }
feedback:
  one: 1번 브로커는 새 목록에 없으므로 리더로 남을 수 없습니다.
  two: &rule 리더는 목록에서 빠질 때만 바뀝니다. 그때는 새 목록의 첫 번째가 뽑힙니다.
  three: *rule
  four: 새 복제본이라고 리더가 되지는 않습니다. 이전 리더가 목록에 남았는지, 첫 번째가 누구인지 보세요.
explanation:
- { when: one, text: '이전 리더가 목록에 남아 선출이 없었습니다. 목록의 첫 번째는 나중에 선호 리더 선출에서 리더가 됩니다.' }
- { when: moved, text: '리더가 목록에서 빠져, 새 목록에서 ISR에 있는 첫 복제본이 리더가 됐습니다.' }
