format: 1
kind: number
experiment: acks-whole-isr
vary:
  - { fault: { slow: { link: [1, 3], delay: 2s } } }
  - { fault: { stop: 3 } }
  - { fault: { stop: [2, 3] } }
  - { fault: { cut: [1, 3] } }
answer: "facts[type=send-acked].first.holders.count"
mistakes:
  minimum: settings.min.insync.replicas
  factor: partitions.orders-0.replicas.*.count
facts: ["facts[type=isr-changed].last", "facts[type=send-acked]"]
values: { holders: "facts[type=send-acked].first.holders" }
