format: 1
kind: order
experiment: consumer-groups-leave
view: group
vary:
  - { sent: 2 }
  - { sent: 4 }
  - sent: 3
    next: { wait: 9s }
    last: { send: { by: shop, to: orders, partition: 1, value: "b{n}", count: 2, flush: true } }
setup: { settings: [session.timeout.ms], stage: before }
events:
  crash: facts[type=consumer-crashed]
  written: facts[type=appended].last
  expelled: facts[type=consumer-left]
  assigned: facts[type=partitions-assigned].last
  repeated: facts[type=records-read][consumer=ant]
facts: ["facts[type=consumer-crashed]", "facts[type=consumer-left]", "facts[type=position-set].last"]
