format: 1
kind: order
experiment: acks-latency
vary:
  - { acks: all }
  - { acks: 1 }
  - { acks: 1, delay: 400ms }
  - { acks: all, delay: 400ms }
events:
  append: "facts[type=appended]"
  copy: "facts[type=replicated][broker=3]"
  watermark: "facts[type=watermark-advanced]"
  ack: "facts[type=send-acked]"
cases:
  all: { settings.acks: all }
  one: { settings.acks: 1 }
facts: ["facts[type=appended]", "facts[type=replicated][broker=3]", "facts[type=watermark-advanced]", "facts[type=send-acked]"]
