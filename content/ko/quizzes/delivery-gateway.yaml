format: 1
title: 다른 순간에 죽으면
question: 첫 동작은 레코드를 받을 때, 둘째 동작은 처리 단계에서 합니다. 이 장애에서 `p3`을 **정확히 한 번** 결제하는 구현을 모두 고르세요.
options:
  note-first: 기록 후 호출
  call-first: 호출 후 기록
  idempotency-key: 결제 ID를 담아 호출
feedback:
  note-first: 이 구현은 둘째 동작에서 결제합니다. 거기까지 갔을까요?
  call-first: 이 구현은 기록이 없는 채로 레코드가 다시 올 때만 두 번 결제합니다.
  idempotency-key: 첫 호출은 나갔고, 같은 호출이 또 와도 PG사가 실행하지 않습니다.
explanation:
- { when: finished, text: '두 동작을 모두 마치고 죽어서 셋 다 중복을 알아봤습니다. 앞의 두 구현이 테스트를 쉽게 통과하는 이유입니다. 두 동작 사이에 죽어야만 틀립니다.' }
- { when: cut-short, text: '커밋한 레코드는 다시 오지 않으므로 호출부터 한 쪽만 결제했습니다. 다만 기록이 없어서 DB는 이 결제를 모릅니다.' }
