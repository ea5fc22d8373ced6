format: 1
title: 어느 시계가 울릴까
question: '`ant`는 그룹에서 제외될까요?'
options:
  stays: 제외되지 않는다
  session: '`session.timeout.ms` 때문에 제외된다'
  poll: '`max.poll.interval.ms` 때문에 제외된다'
feedback:
  stays: 남아 있으려면 하트비트도 보내고 `poll()`도 제때 불러야 합니다.
  session: 프로세스가 살아 있으면 처리 코드가 무엇을 하든 백그라운드 스레드가 하트비트를 보냅니다.
  poll: 이 제한은 살아 있는 프로세스가 허용 시간보다 오래 `poll()`을 부르지 않을 때만 걸립니다.
explanation:
- { when: stays, text: '세션보다 오래 멈췄지만 세션은 하트비트가 연장합니다. `max.poll.interval.ms`는 넘기지 않았습니다.' }
- { when: session, text: '`poll()` 간격은 클라이언트가 스스로 재는데 그 클라이언트가 죽었습니다. 세션이 더 길어도 코디네이터는 끝까지 기다립니다.' }
- { when: poll, text: '하트비트는 정상이었지만 `poll()`이 늦어 클라이언트가 스스로 그룹을 떠났습니다. 세션 길이와는 상관없습니다.' }
