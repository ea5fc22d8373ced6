# yaml-language-server: $schema=schemas/scene.json

# 장면: 실험을 어떤 뷰로 그리고, 어디서 멈추고, 무슨 말을 할지 정합니다.
# Сцена: как нарисовать эксперимент, где остановиться и что сказать.
format: 1
experiment: slow-worker
view: lag
from: sent
stops:
  overdue: facts[type=poll-overdue].first.atMs
  again: facts[type=position-set].1.atMs + 200ms
  end: end
values:
  reads: consumers.worker.read[value=j0].count
settings:
  max.poll.records: [500, 2, 1]
ko:
  title: 컨슈머에게 일어난 일
  lead: "`poll` 한 번이 레코드를 모두 가져옵니다. 하나씩 천천히 처리합니다."
  captions:
    overdue: "{settings.max.poll.interval.ms:duration} 동안 `poll`이 없어 컨슈머가 그룹에서 빠집니다. 리밸런싱입니다."
    again: 다시 들어왔지만 처리한 것을 커밋하지 못해 같은 레코드를 또 받습니다.
    end: "`j0`을 {reads}번 받았고 랙은 그대로입니다."
  task: "`max.poll.records`를 바꿔 보세요."
ru:
  title: Что было с консьюмером
  lead: Один `poll` забирает все записи, а обрабатываются они медленно.
  captions:
    overdue: "`poll` не вызывали {settings.max.poll.interval.ms:duration}, и консьюмер покидает группу. Это ребалансировка."
    again: Он вернулся, но закоммитить не успел, и те же записи приходят снова.
    end: "`j0` получена {reads} {reads:раз|раза|раз}, а лаг прежний."
  task: Поменяйте `max.poll.records`.
