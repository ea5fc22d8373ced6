format: 1
kind: choice
experiment: overview-outage
vary: [{ fault: { crash: billing } }, { fault: { stop: 1 } }, { fault: { close: stock } }]
view: journey
setup: { stage: broken, through: ordered, settings: [] }
options:
  accepted: { sends.last.result: acked }
  waiting: { sends.last.result: pending }
  direct: { consumers.*.read.flat.count: { min: 3 } }
facts: ["facts[type=record-sent].last", "facts[type=send-acked]", "facts[type=send-blocked]"]
