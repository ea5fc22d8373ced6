format: 1
kind: order
experiment: keys-growth
vary: { order: [o1, o2] }
view: key-route
setup: { stage: queued, settings: [] }
events:
  added: "facts[type=partitions-added]"
  paid-sent: "facts[type=record-sent][records=1]"
  new-read: "facts[type=records-read][records=0]"
  paid-read: "facts[type=records-read][records=1]"
values: { home: sends.1.partition }
facts: ["facts[type=partitions-assigned]", "facts[type=records-read]"]
