format: 1
kind: choice
experiment: delivery-chain
view: payments
vary:
  - { idempotence: false }
  - { idempotence: true, last: { crash: billing } }
  - { idempotence: true }
setup: { settings: [enable.idempotence] }
options:
  never: { payments.plain.charges.sum: 0 }
  once: { payments.plain.charges.sum: 1 }
  twice: { payments.plain.charges.sum: 2 }
facts: ["facts[type=appended]", "facts[type=duplicate-recognised]", "facts[type=offset-committed]", "facts[type=consumer-crashed]", "facts[type=records-read]"]
