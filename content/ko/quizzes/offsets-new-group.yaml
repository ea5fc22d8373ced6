format: 1
title: 새 그룹
question: '`audit` 그룹이 `auto.offset.reset={reset}` 설정으로 처음 실행됩니다. 무엇을 읽을까요?'
options:
  only-new: '`v4`만 읽습니다'
  after-billing: '`billing`이 멈춘 곳부터 읽습니다'
  everything: 다섯 개를 모두 읽습니다
  nothing: 커밋이 없어서 아무것도 읽지 못합니다
feedback:
  only-new: 로그 끝에서 시작하는 것은 `latest`일 때입니다. 여기서는 설정이 다릅니다.
  after-billing: 커밋은 그룹의 것입니다. `billing`의 커밋은 `audit`과 상관이 없습니다.
  everything: 예전 레코드는 남아 있지만 새 그룹이 처음부터 읽는 것은 `earliest`일 때뿐입니다.
  nothing: 커밋이 없을 때 읽기를 거부하는 것은 `none`뿐입니다.
explanation: '`audit`에는 커밋이 없으므로 `{reset}` 설정이 시작 위치를 정했습니다. 읽은 레코드는 {got}입니다.'
