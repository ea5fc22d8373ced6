format: 1
kind: choice
experiment: segments-crash
vary:
  - { fault: { kill: 1 } }
  - { fault: { power-off: 1 } }
  - { fault: { power-off: 1 }, gap: 10s }
  - { fault: { power-off: 1 }, gap: 10s, pause: 40s }
  - { fault: { power-off: 1 }, gap: 20s, pause: 20s }
  - { fault: { kill: 1 }, gap: 10s }
setup: { settings: [] }
show: [disk]
options:
  none: { partitions.orders-0.records.value: [] }
  old: { partitions.orders-0.records.value: [old0, old1] }
  all: { partitions.orders-0.records.value: [old0, old1, new0, new1] }
cases:
  killed: { "facts[type=broker-down].first.how": kill }
  dark: { "facts[type=broker-down].first.how": power-off }
facts: ["facts[type=send-acked].last", "facts[type=broker-down]", "facts[type=truncated]"]
