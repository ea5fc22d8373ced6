# A consumer that commits before it works, behind a producer whose response is lost.
format: 1
brokers: 1
topics:
  payments: {}
producers:
  shop: { enable.idempotence: $idempotence }
consumers:
  billing: { topic: payments, auto.offset.reset: earliest, enable.auto.commit: false, session.timeout.ms: 6000 }
params: { idempotence: false, last: { process: billing } }
steps:
  - drop-response: shop
  - send: { by: shop, to: payments, key: A, value: p1 }
  - wait: 3s
  - poll: { by: billing, process: false }
  - commit: billing
  - wait: 1s
  - $last
  - wait: 1s
  - poll: billing
expect:
  sends.first.result: acked
  health.lag.billing: 0
