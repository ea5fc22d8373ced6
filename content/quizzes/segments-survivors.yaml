format: 1
kind: choice
experiment: segments-crash
vary:
  - { fault: { kill: 1 } }
  - { fault: { power-off: 1 } }
setup: { settings: [acks] }
show: [disk]
options:
  none: { partitions.orders-0.records.value: [] }
  old: { partitions.orders-0.records.value: [old0, old1] }
  all: { partitions.orders-0.records.value: [old0, old1, new0, new1] }
facts: ["facts[type=send-acked].last", "facts[type=broker-down]", "facts[type=truncated]"]
