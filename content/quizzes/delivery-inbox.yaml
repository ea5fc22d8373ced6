format: 1
kind: choice
experiment: delivery-crash
view: guards
params: { batch: 2, rest: 3 }
vary:
  - { last: { commit: billing } }
  - { last: { process: billing } }
  - { last: { wait: 1ms } }
setup: { settings: [enable.auto.commit], stage: before }
options:
  exact: { "payments.by-id[state!=once].count": 0 }
  repeated: { "payments.by-id[state=repeated].count": { min: 1 } }
  missed: { "payments.by-id[state=missed].count": { min: 1 } }
facts: ["facts[type=offset-committed]", "facts[type=consumer-crashed]", "facts[type=records-read]"]
