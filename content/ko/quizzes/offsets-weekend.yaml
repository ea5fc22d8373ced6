format: 1
title: 주말이 지난 뒤
question: '`billing`이 멈춘 사이 브로커가 오래된 레코드를 지웠습니다. `auto.offset.reset={reset}` 설정으로 다시 띄우면 어떻게 될까요?'
options:
  reads: '`b0`과 `b1`을 읽습니다'
  jumps: 말없이 로그 끝으로 건너뜁니다
  throws: '`poll()`이 예외를 던집니다'
feedback:
  reads: 커밋이 지워진 레코드를 가리킵니다. 이럴 때 로그의 시작으로 가는 것은 `earliest`뿐입니다.
  jumps: 끝으로 가는 것은 `latest`이면서 커밋이 로그 범위를 벗어났을 때뿐입니다.
  throws: 예외가 나는 것은 `none`이면서 커밋이 로그 범위를 벗어났을 때뿐입니다.
explanation:
- 커밋은 {commit}이고 로그는 {start}번 오프셋에서 시작합니다.
- when: reads
  text: 커밋은 다음에 읽을 레코드를 가리키고 그 레코드는 남아 있습니다. 이미 읽은 것만 지워졌으므로 설정은 쓰이지 않았습니다.
- when: jumps
  text: 그 레코드는 이제 없고, `latest`는 남아 있는 레코드까지 건너뛰었습니다.
- when: throws
  text: 그 레코드는 이제 없고, `none`은 판단을 애플리케이션에 맡겼습니다.
