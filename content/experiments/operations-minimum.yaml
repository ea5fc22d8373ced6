# The cluster's default minimum is 2. One topic has a value of its own, and every ISR shrinks to the leader.
format: 1
brokers: 2
config: { min.insync.replicas: $cluster }
topics:
  orders: { replicas: [[1, 2]] }
  legacy: { replicas: [[1, 2]], min.insync.replicas: $own }
producers:
  shop: { retries: 0 }
params: { cluster: 2, own: 1 }
steps:
  - stop: 2
  - wait: 2s
  - mark: alone
  - send: { by: shop, to: orders, value: new, flush: true }
  - send: { by: shop, to: legacy, value: old, flush: true }
  - wait: 1s
expect:
  sends.result: [failed, acked]
