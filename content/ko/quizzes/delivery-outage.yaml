format: 1
title: 아웃박스가 없는 쇼핑몰
question: 주문을 DB에 저장한 뒤 `send()`를 부르고 결과는 보지 않습니다. 파티션이 멈춘 동안 `o2`와 `o3`이 들어옵니다. **이벤트 없이** 남는 주문은 무엇일까요?
options: { none: 없다, second: '`o2`만', both: '`o2`와 `o3`' }
feedback:
  none: 프로듀서는 살아 있는 동안, 그것도 `delivery.timeout.ms`까지만 재시도합니다.
  second: '`o2`와 `o3`의 운명이 갈리려면 그 사이에 프로듀서의 버퍼가 사라져야 합니다.'
  both: 레코드는 `delivery.timeout.ms`까지 버퍼에서 기다립니다. 브로커는 그 전에 돌아왔습니다.
explanation:
- { when: second, text: '`o2`의 이벤트는 프로듀서 메모리에서 기다리다 프로세스와 함께 사라졌습니다. `outbox` 행이었다면 재시작 뒤에도 남았을 것입니다.' }
- { when: both, text: '중단이 `delivery.timeout.ms`보다 길어 프로듀서가 포기했습니다. 서비스가 죽지 않아도 어긋납니다. `outbox` 행이었다면 브로커를 끝까지 기다렸을 것입니다.' }
- { when: none, text: '이번에는 운이 좋았습니다. 프로세스가 살아 있었고 중단이 `delivery.timeout.ms`보다 짧았습니다. 그동안 이벤트는 메모리에만 있었습니다.' }
