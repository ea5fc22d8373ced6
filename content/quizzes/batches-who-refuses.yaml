format: 1
kind: choice
experiment: batches-limits
vary:
  - { size: 3145728, request: 1048576, topic: 5242880 }
  - { size: 524288, request: 1048576, topic: 262144 }
  - { size: 3145728, request: 5242880, topic: 5242880, memory: 2097152 }
  - { size: 786432, request: 1048576, topic: 1048588 }
view: size-limits
setup: { settings: [], steps: false }
options:
  producer: { sends.first.result: failed, "facts[type=request-sent].count": 0 }
  broker: { sends.first.result: failed, "facts[type=request-sent].count": 1 }
  written: { sends.first.result: acked }
facts: ["facts[type=append-refused]", "facts[type=send-failed]", "facts[type=send-acked]"]
