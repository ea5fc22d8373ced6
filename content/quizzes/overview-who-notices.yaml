format: 1
kind: set
experiment: overview-one-away
vary: [{ fault: { close: billing }, reader: stock }, { fault: { crash: stock }, reader: billing }, { fault: { stop: 1 }, reader: billing }]
view: journey
setup: { stage: broken, steps: false, settings: [] }
options:
  shop: { sends.last.result: acked }
  billing: { consumers.billing.read.count: 2 }
  stock: { consumers.stock.read.count: 2 }
  first: { partitions.orders-0.replicas.1.records.first.value: book }
facts: ["facts[type=send-acked]", "facts[type=records-read]"]
