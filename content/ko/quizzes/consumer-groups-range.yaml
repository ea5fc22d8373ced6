format: 1
title: 파티션 나누기
question: 멤버는 이름순으로 `ant`, `bee`, `cat`입니다. `{assignor}` 전략에서 `bee`가 마지막에 맡는 파티션을 모두 고르세요.
feedback:
  missing: '`range`는 연속된 구간으로 자르고 나머지를 앞쪽에 주며, `roundrobin`은 하나씩 돌아가며 줍니다.'
  extra: '이 전략은 이전 담당을 기억하지 않고 처음부터 다시 나눕니다.'
explanation: '세 번째 멤버가 들어오자 파티션을 처음부터 다시 나눴습니다. `ant`: {first} / `bee`: {second} / `cat`: {third}.'
