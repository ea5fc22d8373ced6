format: 1
experiment: retention-backdated
view: retained-log
variants: [default, append-time]
stops:
  written: "facts[type=send-acked].last.atMs"
  end: end
ru:
  title: Перенос архива
  lead: Загружаем три события месячной давности в два топика. Срок хранения у обоих — неделя.
  captions:
    written: Везде записи подтверждены. Но по меткам продюсера им уже месяц.
    end: Первая же проверка удалила «старый» сегмент. Ошибки не получил никто.
  labels: [Метку ставит продюсер, Метку ставит брокер]
ko:
  title: 과거 데이터 옮기기
  lead: 한 달 전 이벤트 세 개를 두 토픽에 적재합니다. 보존 기간은 둘 다 일주일입니다.
  captions:
    written: 양쪽 다 확인 응답을 받았습니다. 그런데 프로듀서의 타임스탬프로는 벌써 한 달이 됐습니다.
    end: 첫 검사에서 “오래된” 세그먼트가 지워졌습니다. 오류는 아무도 받지 않았습니다.
  labels: [프로듀서가 시각을 찍을 때, 브로커가 시각을 찍을 때]
