format: 1
experiment: quorum-zones
view: quorum
from: healthy
stops:
  down: { at: "healthy + 500ms", focus: [broker:3, broker:4] }
  end: end
settings: { controllers/racks: ["a,a,b", "a,a,b,b", "a,b,b", "a,b,c"] }
ru:
  title: Две зоны, четыре реплики
  lead: В каждой зоне по две реплики. Сейчас отключится зона `a`, и приложение отправит `o2`.
  captions:
    down: Лидер и ещё одна реплика уцелели. Для min ISR этого достаточно.
    end: Но с зоной ушли два голоса из трёх. ISR не сжать, и `o2` ждёт упавших.
  task: Расставьте контроллеры иначе. Каждая буква — зона одного контроллера.
ko:
  title: 영역 둘, 복제본 4개
  lead: 영역마다 복제본이 2개씩 있습니다. 곧 `a` 영역이 내려가고 애플리케이션이 `o2`를 보냅니다.
  captions:
    down: 리더와 복제본 하나가 살아남았습니다. min ISR에는 충분합니다.
    end: 하지만 세 표 중 두 표가 함께 사라졌습니다. ISR을 줄이지 못해 `o2`는 죽은 브로커를 기다립니다.
  task: 컨트롤러를 다르게 놓아 보세요. 글자 하나가 컨트롤러 한 대의 영역입니다.
