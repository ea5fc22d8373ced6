format: 1
experiment: quorum-outage
view: quorum
from: healthy
stops:
  written: controllers-down
  stuck: broker-down
actions: [start]
ru:
  title: Два контроллера, затем фолловер
  lead: Продюсер отправит `o2` после падения контроллеров 11 и 12, а `o3` — после падения брокера 3.
  captions:
    written: Большинства нет, но `o2` подтверждена как обычно.
    stuck: Две копии `o3` есть, а ответа нет. Исключить упавший брокер из ISR некому.
  task: Запустите один из упавших узлов. Какой поможет `o3`?
ko:
  title: 컨트롤러 둘, 이어서 팔로워
  lead: 11번과 12번 컨트롤러가 죽은 뒤 `o2`를, 3번 브로커까지 죽은 뒤 `o3`을 보냅니다.
  captions:
    written: 과반이 없는데도 `o2`는 평소처럼 확인 응답을 받았습니다.
    stuck: '`o3`은 사본이 둘인데도 응답이 없습니다. 죽은 브로커를 ISR에서 빼 줄 곳이 없습니다.'
  task: 죽은 노드 하나를 시작해 보세요. 어느 것이 `o3`을 풀어 줄까요?
