# Records are read in the order of appending, whatever their timestamps say.
format: 1
brokers: 1
topics:
  orders: { replicas: [[1]] }
producers:
  shop: {}
consumers:
  billing: { topic: orders, auto.offset.reset: earliest, enable.auto.commit: false }
params: { first: web, second: phone, third: kiosk }
steps:
  - send: { by: shop, to: orders, key: B, value: $first, age: 1m, flush: true }
  - send: { by: shop, to: orders, key: C, value: $second, age: 1h, flush: true }
  - send: { by: shop, to: orders, key: A, value: $third, age: 10m, flush: true }
  - poll: billing
expect:
  consumers.billing.read.value: [$first, $second, $third]
