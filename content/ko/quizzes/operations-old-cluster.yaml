format: 1
title: 파티션은 누구를 기다릴까
question: 이 클러스터는 `eligible.leader.replicas.version={elr}`입니다(0은 ELR 없음, 1은 있음). 이 장애는 어떻게 끝날까요?
options:
  early: 2번이 리더가 되고 `paid`는 남는다
  waits: 1번을 기다리고 `paid`는 남는다
  lost: 1번을 기다리고 `paid`는 사라진다
feedback:
  early: 2번 브로커는 ELR이 켜져 있고, 자신이 빠지면서 ISR이 min ISR보다 작아졌을 때만 후보가 됩니다.
  waits: ELR에 후보가 있는지, 이 장애에서 페이지 캐시가 살아남는지 확인해 보세요.
  lost: 후보가 없고 리더도 레코드를 잃은 채 돌아와야 유실이 생깁니다.
explanation:
- { when: early, text: '2번 브로커가 ELR에 있으므로 이전 리더의 빈 디스크는 문제가 되지 않습니다.' }
- { when: waits, text: 'ELR이 없으면 ISR의 마지막 멤버를 기다립니다. 프로세스만 죽고 페이지 캐시는 남아서 중단만으로 끝났습니다.' }
- { when: lost, text: 'min ISR이 1이면 빠진 팔로워가 ELR에 들지 못하므로 기능을 켠 것만으로는 지켜 주지 못합니다.' }
