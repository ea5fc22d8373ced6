format: 1
title: 멈춰 선 주문
question: 하나뿐인 Kafka 브로커가 꺼졌고, 쇼핑몰은 주문 `lamp`의 응답을 기다립니다. 두 서비스가 이 주문을 한 번씩 받게 하세요.
goal:
  billing: 정산이 `book`과 `lamp`를 받았습니다
  stock: 창고가 `book`과 `lamp`를 받았습니다
  once: 쇼핑몰이 더 보낸 것이 없습니다
hints:
  - 주문을 다시 보낼 필요는 없습니다. 쇼핑몰의 Kafka 클라이언트가 기본 2분 동안 알아서 다시 시도합니다.
  - 브로커를 켜고 주문이 Kafka에 나타날 때까지 기다리세요. Kafka가 나눠 주지는 않으니 서비스마다 읽어야 합니다.
explanation: Kafka가 멈춘 동안 주문은 쇼핑몰의 메모리에서 기다렸습니다. Kafka가 그것을 저장한 뒤에 서비스가 저마다 가지러 왔습니다.
