format: 1
kind: choice
experiment: delivery-outage
view: dual-write
vary:
  - { meanwhile: { crash-producer: shop } }
  - { meanwhile: { wait: 1s }, outage: 3m }
  - { meanwhile: { wait: 1s }, outage: 30s }
setup: { settings: [delivery.timeout.ms] }
options:
  none: { "orders[state=unannounced].id": [] }
  second: { "orders[state=unannounced].id": [o2] }
  both: { "orders[state=unannounced].id": [o2, o3] }
facts: ["facts[type=producer-crashed]", "facts[type=send-failed]", "facts[type=send-acked]"]
