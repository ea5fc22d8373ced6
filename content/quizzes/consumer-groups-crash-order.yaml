format: 1
kind: order
experiment: consumer-groups-leave
vary: { sent: [2, 4] }
setup: { settings: [session.timeout.ms] }
events:
  crash: facts[type=consumer-crashed]
  written: facts[type=appended].last
  expelled: facts[type=consumer-left]
  assigned: facts[type=partitions-assigned].last
  repeated: facts[type=records-read][consumer=ant]
facts: ["facts[type=consumer-crashed]", "facts[type=consumer-left]", "facts[type=position-set].last"]
