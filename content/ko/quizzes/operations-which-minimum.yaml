format: 1
title: 어느 값이 적용될까
question: min ISR이 클러스터는 {cluster}, `legacy` 토픽은 {own}이고 `orders`에는 따로 없습니다. 어느 토픽이 `acks=all` 쓰기를 받을까요?
options: { both: 둘 다, orders: '`orders`만', legacy: '`legacy`만', neither: 둘 다 받지 않는다 }
feedback:
  both: '`legacy`에는 자기 값이 있고, 리더 하나로는 모자랍니다.'
  orders: '`orders`는 클러스터의 값을 따르고, 리더 하나로는 모자랍니다.'
  legacy: '`legacy`의 값을 제한하는 것은 살아 있는 수가 아니라 목록의 복제본 수입니다. 복제본은 2개입니다.'
  neither: 한 토픽의 값은 다른 토픽에 영향을 주지 않습니다. `orders`는 클러스터의 값을 따릅니다.
explanation: 크든 작든 토픽의 값이 이기고, 나머지 토픽은 클러스터의 값을 씁니다. 어느 쪽이든 복제본 수를 넘지는 못합니다.
