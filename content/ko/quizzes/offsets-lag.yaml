format: 1
title: 대시보드의 랙
question: 마지막에 `kafka-consumer-groups.sh`가 보여 주는 `billing` 그룹의 랙은 얼마일까요?
feedback:
  unread: 아직 읽지 않은 레코드의 수입니다. 이 도구는 포지션을 볼 수 없고 커밋만 압니다.
  last-offset: 로그 끝도 커밋처럼 다음 레코드를 가리키므로 1을 뺄 필요가 없습니다.
  other: 다음 레코드가 받을 오프셋에서 그룹의 커밋을 빼 보세요.
explanation: 랙은 로그의 끝에서 커밋을 뺀 값이므로 {end} − {commit} = {lag}입니다. 커밋한 뒤에 읽은 레코드도 랙에 들어갑니다.
