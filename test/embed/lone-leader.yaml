format: 1
experiment:
  format: 1
  params: { acks: 1 }
  variants: { safe: { acks: all } }
  brokers: 3
  topics:
    orders: { replicas: [[1, 2, 3]] }
  producers:
    app: { acks: $acks }
  steps:
    - send: { by: app, to: orders, key: 007, value: first }
    - wait: 1s
    - cut: [1, 2]
    - cut: [1, 3]
    - send: { by: app, to: orders, value: paid }
    - wait: 1s
    - mark: alone
    - kill: 1
    - wait: 15s
stops: [alone, end]
settings: { acks: [1, all] }
actions: [type]
prediction:
  kept: { "ledger[fates=lost].count": 0 }
  lost: { "ledger[fates=lost].value": [paid] }
ru:
  title: Лидер один </script><b>$&</b>
  lead: Смотрите на <img src=x onerror=alert(1)> <!-- лидера
  captions: { alone: Копия одна., end: Запись `paid` пропала. }
  task: Смените `acks`.
  question: Что будет с `paid`?
  options: { kept: Уцелеет, lost: Пропадёт }
