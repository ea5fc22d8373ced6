format: 1
title: 장애가 닿는 곳
question: 하나가 꺼져 있고 당분간 돌아오지 않습니다. 쇼핑몰이 주문 `lamp`를 보내고, 살아 있는 서비스는 읽습니다. **어떻게 될까요?**
options:
  shop: 쇼핑몰은 접수 응답을 받는다
  billing: 정산은 `lamp`를 받는다
  stock: 창고는 `lamp`를 받는다
  first: 앞선 주문 `book`은 Kafka의 디스크에 남는다
feedback:
  shop: 쇼핑몰이 응답을 받는 데는 Kafka만 살아 있으면 됩니다.
  billing: 정산은 자신과 Kafka만 살아 있으면 됩니다. 창고와는 상관없습니다.
  stock: 창고는 자신과 Kafka만 살아 있으면 됩니다. 정산과는 상관없습니다.
  first: Kafka는 레코드를 파일에 둡니다. 누가 멈추든 지워지지 않습니다.
explanation: 서비스가 멈추면 그 서비스만 영향을 받습니다. Kafka가 멈추면 모두가 영향을 받지만, 이미 저장된 것은 디스크에 남습니다.
