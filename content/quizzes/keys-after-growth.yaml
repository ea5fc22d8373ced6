format: 1
kind: choice
experiment: keys-growth
vary: { order: [o3, o4, o7] }
view: key-route
setup: { stage: queued, settings: [] }
options:
  moved-together: { partitions.orders-1.records.value: [new, paid] }
  both-old: { partitions.orders-0.records.value: [new, paid] }
  split: { partitions.orders-0.records.value: [new], partitions.orders-1.records.value: [paid] }
facts: ["facts[type=record-sent]", "facts[type=partitions-added]"]
