format: 1
experiment: acks-healthy
stops:
  appended: { at: "facts[type=appended].first.atMs", focus: [broker:1] }
  copied: { at: "facts[type=replicated].last.atMs", focus: [broker:2, broker:3] }
  acked: "facts[type=send-acked].first.atMs"
ru:
  title: От отправки до подтверждения
  lead: Здоровый кластер и `acks=all`. Продюсер отправляет одну запись.
  captions:
    appended: Лидер дописал запись в свой лог. Она заштрихована, потому что копий ещё нет.
    copied: Фолловеры забрали её сами. Лидер узнает об этом из их следующих запросов.
    acked: High watermark прошёл запись, и только теперь продюсер получил подтверждение.
ko:
  title: 전송에서 확인 응답까지
  lead: 정상적인 클러스터이고 `acks=all`입니다. 프로듀서가 레코드 하나를 보냅니다.
  captions:
    appended: 리더가 자기 로그에 덧붙였습니다. 아직 사본이 없어서 빗금이 쳐져 있습니다.
    copied: 팔로워들이 스스로 가져갔습니다. 리더는 다음 페치 요청을 보고 이를 압니다.
    acked: 하이 워터마크가 레코드를 지난 뒤에야 프로듀서가 확인 응답을 받았습니다.
