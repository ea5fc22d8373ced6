# yaml-language-server: $schema=schemas/experiment.json

# 실험: 장애를 재현하는 가장 작은 클러스터입니다. 시간은 실제보다 줄여 두었습니다.
# Эксперимент: самый маленький кластер, на котором повторяется сбой. Время в нём сокращено.
format: 1
params: { batch: 500 }
variants:
  fixed: { batch: 1 }
brokers: 1
topics:
  jobs: {}
producers:
  app: {}
consumers:
  worker:
    topic: jobs
    group.id: workers
    auto.offset.reset: earliest
    auto.commit.interval.ms: 1000
    heartbeat.interval.ms: 500
    max.poll.interval.ms: 7000
    max.poll.records: $batch
steps:
  - poll: worker
  - send: { by: app, to: jobs, value: "j{n}", count: 4, flush: true }
  - mark: sent
  - consume: { by: worker, every: 3s }
  - wait: 26500ms
expect:
  sends[result=acked].count: 4
