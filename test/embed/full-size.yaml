# An outage with its own numbers and names, which are far larger than a lesson's.
format: 1
experiment:
  format: 1
  brokers: 1
  topics:
    sms.outbound: { partitions: 3 }
  producers:
    campaign-api: {}
  consumers:
    sms-gateway-1: &pod { topic: sms.outbound, group.id: sms-gateway, auto.offset.reset: earliest }
    sms-gateway-2: *pod
  steps:
    - send: { by: campaign-api, to: sms.outbound, key: "user{n}", value: "sms{n}", count: 1500 }
    - wait: 2s
    - consume: { by: sms-gateway-1, every: 800ms }
    - consume: { by: sms-gateway-2, every: 800ms }
    - wait: 20m
stops: [end]
settings: { max.poll.records: [500, 100] }
ru:
  title: SMS по кругу
  captions: { end: Группа так ничего и не закоммитила. }
  task: Уменьшите пачку.
