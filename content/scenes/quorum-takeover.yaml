format: 1
experiment: quorum-outage
variant: active
view: quorum
from: healthy
stops:
  written: "facts[type=send-acked].1.atMs + 600ms"
  elected: "facts[type=controller-activated].first.atMs + 200ms"
values: { successor: "facts[type=controller-elected].first.controller" }
ru:
  title: Активный контроллер убит
  lead: Сейчас упадёт контроллер 11, а через полсекунды приложение отправит `o2`.
  captions:
    written: Активного контроллера нет, а `o2` уже подтверждена.
    elected: Контроллер {successor} получил два голоса из трёх и начал новую эпоху. Партиция ничего не заметила.
ko:
  title: 액티브 컨트롤러가 죽을 때
  lead: 곧 11번 컨트롤러가 죽고, 0.5초 뒤 애플리케이션이 `o2`를 보냅니다.
  captions:
    written: 액티브 컨트롤러가 없는데도 `o2`는 벌써 확인 응답을 받았습니다.
    elected: '{successor}번 컨트롤러가 세 표 중 두 표를 얻어 새 에포크를 열었습니다. 파티션에는 아무 일도 없었습니다.'
