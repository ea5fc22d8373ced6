format: 1
title: 재시작한 뒤
question: '죽었던 `billing`이 다시 떠서 읽습니다. **두 번** 처리하는 레코드를 모두 고르세요.'
feedback:
  missing: '새 프로세스는 이전 프로세스가 커밋 뒤에 무엇을 했는지 모릅니다.'
  extra: '커밋 앞의 레코드는 `earliest`여도 다시 읽지 않고, 이전 프로세스가 읽지 못한 레코드는 이번이 처음입니다.'
explanation: 새 프로세스는 커밋인 {commit}번 오프셋에서 시작했습니다. 커밋과 장애 사이에 처리한 {twice}{이/가} 중복되었습니다.
