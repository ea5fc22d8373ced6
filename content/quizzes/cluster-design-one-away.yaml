format: 1
kind: choice
experiment: cluster-design-small
vary:
  - { brokers: 3, factor: 2, minimum: 2 }
  - { brokers: 4, factor: 3, minimum: 1 }
  - { brokers: 4, factor: 3, minimum: 3 }
  - { brokers: 3, factor: 2, minimum: 1 }
setup: { settings: [acks, min.insync.replicas] }
options:
  refused: { sends.first.result: failed }
  single: { sends.first.result: acked, ledger.first.holders.count: 1 }
  several: { sends.first.result: acked, ledger.first.holders.count: { min: 2 } }
values: { left: partitions.trips-0.isr.count }
facts: ["facts[type=isr-changed]", "facts[type=append-refused]", "facts[type=send-acked]"]
