format: 1
title: 누군가 꺼져 있습니다
question: 그림 속 하나가 멈춰 있습니다. 쇼핑몰이 새 주문을 보냅니다. **2초 뒤에는 어떻게 되어 있을까요?**
options:
  accepted: 쇼핑몰은 이미 접수 응답을 받았다
  waiting: 쇼핑몰은 아직 응답을 기다린다
  direct: 주문이 서비스로 곧장 갔다
feedback:
  accepted: 접수 응답은 Kafka가 보내는데, 꺼진 것이 바로 Kafka입니다.
  waiting: 쇼핑몰은 Kafka만 기다립니다. 서비스가 살아 있는지는 모릅니다.
  direct: 쇼핑몰은 서비스의 주소조차 모릅니다. 주문은 Kafka를 거쳐서만 갑니다.
explanation: 쇼핑몰은 서비스에 기대지 않게 된 대신 Kafka에 기대게 됐습니다. 그래서 Kafka는 여러 서버에 함께 띄웁니다.
