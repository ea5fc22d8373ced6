format: 1
experiment: segments-crash
view: write-back
variants: [default, power-off]
from: step 4
values: { lost: { get: "ledger[fates=lost].value", variant: power-off } }
stops:
  down: { at: "facts[type=broker-down].first.atMs + 1s", focus: [cache] }
  end: end
ru:
  title: Две аварии
  lead: Все четыре записи подтверждены. Две последние сделаны секунду назад и до диска ещё не дошли.
  captions:
    down: Оба брокера упали. Без процесса память ядра цела, без питания — пуста.
    end: После запуска первый нашёл всё. У второго пропали подтверждённые `{lost}`.
  labels: [Процесс убивают через `kill -9`, У машины пропадает питание]
ko:
  title: 두 가지 장애
  lead: 네 레코드 모두 확인 응답을 받았습니다. 뒤의 둘은 1초 전에 써서 아직 디스크에 닿지 않았습니다.
  captions:
    down: 둘 다 죽었습니다. 프로세스만 죽으면 커널의 메모리는 남고, 전원이 나가면 비워집니다.
    end: 다시 켜 보니 첫 번째는 그대로입니다. 두 번째는 확인 응답까지 받은 `{lost}`{을/를} 잃었습니다.
  labels: [프로세스를 `kill -9`로 죽일 때, 장비의 전원이 나갈 때]
