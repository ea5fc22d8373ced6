format: 1
experiment: acks-latency
view: latency
variants: [acks-0, acks-1, acks-all]
stops:
  quick: 100ms
  end: "facts[type=watermark-advanced].first.atMs + 20ms"
values:
  one: { get: ledger.first.latencyMs, variant: acks-1 }
  all: { get: ledger.first.latencyMs, variant: acks-all }
ru:
  title: Одна запись, три настройки
  lead: Один фолловер стоит далеко, путь к нему на 100 мс дольше. Запись уходит одновременно во всех трёх случаях.
  captions:
    quick: С `0` и `1` продюсер уже свободен. С `all` он ждёт дальнего фолловера.
    end: 'С `acks=1` и `all` ожидание разное: {one:duration} против {all:duration}. А консьюмеры увидели запись одновременно.'
ko:
  title: 레코드 하나, 설정 셋
  lead: 팔로워 하나가 멀리 있어 편도 100ms가 더 걸립니다. 세 경우 모두 같은 순간에 보냅니다.
  captions:
    quick: '`0`과 `1`은 벌써 끝났습니다. `all`은 멀리 있는 팔로워를 기다립니다.'
    end: '`1`은 {one:duration}, `all`은 {all:duration} 기다렸습니다. 컨슈머에게 보인 순간은 모두 같습니다.'
