format: 1
title: 누가 디스크를 읽을까요?
question: >-
  레코드는 1초에 하나씩 오고 캐시에는 여덟 개가 들어갑니다. `live`는 시작부터 읽으며 하나에 {pace:duration}씩 걸립니다. `replay`는
  {late:duration} 뒤에 합류해 처음부터 읽습니다. 디스크를 읽게 되는 쪽은 누구일까요?
options:
  nobody: 아무도 읽지 않습니다
  replay: "`replay`만 읽습니다"
  both: 둘 다 읽습니다
feedback:
  nobody: 각자 로그 끝에서 몇 개나 뒤처지는지 세어 보세요. 여덟 개 넘게 뒤처지면 캐시에 없습니다.
  replay: 처음부터 읽는다고 느린 것도, 계속 읽는다고 빠른 것도 아닙니다. 얼마나 뒤처졌는지만 중요합니다.
  both: 둘 다 로그 끝에서 여덟 개 넘게 뒤처지지 않습니다.
explanation:
  - { when: nobody, text: "`replay`가 합류했을 때는 로그 전체가 아직 캐시에 있었고, 곧 끝을 따라잡았습니다." }
  - { when: both, text: "`live`는 쓰는 속도보다 느리게 읽어서 읽기도 전에 레코드가 캐시에서 밀려납니다. `replay`가 찾는 레코드는 진작 밀려났습니다." }
