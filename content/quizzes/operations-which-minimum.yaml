format: 1
kind: choice
experiment: operations-minimum
view: replica-copy
show: [before-acks]
vary:
  - { cluster: 1, own: 2 }
  - { cluster: 2, own: 3 }
setup: { settings: [], stage: alone }
options:
  both: { sends.result: [acked, acked] }
  orders: { sends.result: [acked, failed] }
  legacy: { sends.result: [failed, acked] }
  neither: { sends.result: [failed, failed] }
facts: ["facts[type=append-refused]", "facts[type=send-acked]"]
