format: 1
title: 복사 도중의 쓰기
question: 새 복제본이 아직 로그를 복사하는 동안 `mid`는 어떻게 될까요?
options:
  refused: 거부된다
  hidden: 확인 응답은 받지만 컨슈머에게 보이지 않는다
  normal: 확인 응답을 받고 컨슈머에게도 보인다
feedback:
  refused: 거부는 `acks=all`이면서 ISR이 min ISR보다 작을 때만 일어납니다.
  hidden: ISR이 min ISR보다 작고 프로듀서가 `acks=all`이 아닐 때만 그렇습니다.
  normal: 재할당이 시작되면 복제본이 3개라 min ISR이 그대로 적용됩니다. ISR의 크기와 비교해 보세요.
explanation:
- { when: refused, text: '전에는 복제본 수가 min ISR을 눌러 주었습니다. 이제 복제본은 3개인데 ISR에는 기존 것만 있습니다.' }
- { when: hidden, text: '`acks=1`은 거부되지 않지만 ISR이 min ISR보다 작아, 새 복제본이 따라잡을 때까지 하이 워터마크가 멈춥니다.' }
- { when: normal, text: 'min ISR 1은 리더만으로 충분하고, ISR 밖의 복제본은 아무도 기다리지 않습니다.' }
