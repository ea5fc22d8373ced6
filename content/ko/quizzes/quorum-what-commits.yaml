format: 1
title: 바로 끝나는 것은
question: 장애 직후 애플리케이션은 `o2`를 보내고 관리자는 토픽 설정을 바꿉니다. 2초 안에 끝나는 것은 무엇일까요?
options: { both: 둘 다, setting: 설정 변경만, write: '`o2` 쓰기만', neither: 둘 다 끝나지 않음 }
feedback:
  both: 죽은 노드 중에 ISR 멤버가 있고, `acks=all`은 전원을 기다립니다.
  setting: 두 규칙을 따로 확인하세요. ISR은 온전한가요? 컨트롤러는 절반 넘게 남았나요?
  write: 쓰기에는 ISR 전원이, 설정 변경에는 절반이 넘는 컨트롤러가 필요합니다. 하나씩 확인하세요.
  neither: 컨트롤러가 절반 넘게 살아 있으면 메타데이터 로그는 나머지를 기다리지 않습니다.
explanation:
  - 여기서 과반은 {needed}대입니다. 죽은 컨트롤러까지 포함한 전체를 기준으로 셉니다.
  - { when: both, text: '딱 그만큼 남았고, ISR에서는 아무도 죽지 않았습니다.' }
  - { when: setting, text: '딱 그만큼 남았습니다. `o2`는 죽은 브로커가 ISR에서 빠질 때까지 기다립니다.' }
  - { when: neither, text: '정확히 절반으로는 모자라 설정이 커밋되지 않습니다. `o2`는 죽은 ISR 멤버를 기다립니다.' }
