format: 1
title: 살아 있지만 느린 프로듀서
question: 트랜잭션을 열고 {idle:duration} 뒤에 `a0`을, 다시 {first:duration} 뒤에 `a1`을 보내고, 또 {second:duration} 뒤에
  커밋합니다. `read_committed` 컨슈머는 무엇을 받을까요?
options: { both: 두 레코드 모두, one: 하나만, none: 아무것도 받지 못합니다 }
feedback:
  both: 둘째 레코드를 보내도 제한 시간은 늘지 않습니다. 첫 레코드 뒤의 시간을 더해 보세요.
  one: 트랜잭션은 쪼개지지 않습니다. 함께 커밋되거나 함께 중단됩니다.
  none: '`beginTransaction()`은 클러스터에 아무것도 보내지 않으므로 첫 레코드 전의 시간은 세지 않습니다.'
explanation:
- 제한 시간은 첫 레코드부터 재고 연장되지 않습니다.
- { when: none, text: '두 전송 모두 확인 응답을 받았지만 코디네이터가 트랜잭션을 중단했고 커밋은 예외로 끝났습니다.' }
