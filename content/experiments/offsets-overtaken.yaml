# Retention passes three groups' commits while they are away. Each auto.offset.reset answers in its own way.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]], retention.ms: 172800000, segment.ms: 43200000 }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: latest, enable.auto.commit: false }
  audit: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
  bank: { topic: orders, auto.offset.reset: none, enable.auto.commit: false }
steps:
  - seek: { by: billing, to: 0 }
  - seek: { by: audit, to: 0 }
  - seek: { by: bank, to: 0 }
  - send: { by: shop, to: orders, key: "k{n}", value: "a{n}", count: 3, flush: true }
  - poll: { by: billing, max: 1 }
  - commit: billing
  - close: billing
  - poll: { by: audit, max: 1 }
  - commit: audit
  - close: audit
  - poll: { by: bank, max: 1 }
  - commit: bank
  - close: bank
  - wait: 36h
  - send: { by: shop, to: orders, key: "k{n}", value: "b{n}", count: 3, flush: true }
  - wait: 18h
  - mark: back
  - poll: { by: audit, max: 3 }
  - poll: bank
  - poll: billing
settle: 3s
expect:
  marks.back.partitions.orders-0.logStartOffset: 3
  consumers.billing.read.value: [a0]
  consumers.billing.error: { is: null }
  consumers.audit.read.value: [a0, b0, b1, b2]
  consumers.bank.error: OffsetOutOfRangeException
