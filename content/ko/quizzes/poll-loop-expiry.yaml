format: 1
title: 서비스를 오래 꺼 두면
question: '`ant`가 `old`를 처리하고 커밋한 뒤 종료했습니다. 돌아오면 무엇을 읽을까요?'
options:
  new: '`new`만'
  all: '`old`와 `new`'
  none: 아무것도 읽지 않는다
feedback:
  new: 레코드를 얼마나 보존하든 빈 그룹의 커밋은 일주일만 남습니다.
  all: 처음부터 읽는 것은 커밋이 없고 `earliest`일 때뿐입니다.
  none: 끝에서 시작하는 것은 커밋이 없고 `latest`일 때뿐입니다.
explanation:
- { when: new, text: '일주일이 지나지 않아 커밋이 남아 있었고 `auto.offset.reset`은 쓰이지 않았습니다.' }
- { when: all, text: '커밋이 만료되어 `earliest`가 그룹을 로그의 처음으로 돌려보냈습니다.' }
- { when: none, text: '커밋이 만료되어 `latest`가 `new`를 조용히 건너뛰었습니다.' }
