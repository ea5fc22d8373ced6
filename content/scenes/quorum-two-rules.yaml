format: 1
experiment: quorum-two-rules
view: quorum
from: healthy
stops:
  changed: { at: "facts[type=metadata-committed].first.atMs + 200ms", focus: [quorum] }
  waiting: { at: "facts[type=broker-fenced].first.atMs - 100ms", focus: [partition:orders-0] }
  end: "facts[type=send-acked].last.atMs + 600ms"
ru:
  title: По одному отказу в каждом логе
  lead: У обоих логов по три копии. Левее черты всё закоммичено. Сейчас упадут контроллер 13 и брокер 3.
  captions:
    changed: Новая настройка топика есть у двух контроллеров из трёх, и она уже в силе.
    waiting: У `o2` тоже две копии из трёх, но упавший брокер всё ещё в ISR.
    end: Кворум исключил брокер 3 из ISR, и только после этого `o2` подтверждена.
ko:
  title: 두 로그에 장애가 하나씩
  lead: 두 로그 모두 사본이 3개이고 세로선 왼쪽은 커밋됐습니다. 곧 13번 컨트롤러와 3번 브로커가 죽습니다.
  captions:
    changed: 새 토픽 설정은 컨트롤러 셋 중 둘에 저장되자마자 효력이 생겼습니다.
    waiting: '`o2`도 사본이 셋 중 둘이지만 죽은 브로커가 아직 ISR에 있습니다.'
    end: 쿼럼이 3번 브로커를 ISR에서 빼고 나서야 `o2`가 확인 응답을 받았습니다.
