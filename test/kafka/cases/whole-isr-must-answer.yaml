# Three of four copies exist and the minimum is two, yet the send and the reader wait until the fourth is dropped.
format: 1
brokers: 4
config: { replica.lag.time.max.ms: 8000 }
topics:
  meters: { replicas: [[2, 4, 1, 3]], min.insync.replicas: 2 }
producers:
  sensor: {}
consumers:
  chart: { topic: meters, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: sensor, to: meters, value: 17kWh, flush: true }
  - poll: chart
  - cut: [2, 4]
  - send: { by: sensor, to: meters, value: 18kWh }
  - poll: chart
  - wait: 2s
  - mark: held
  - wait: 10s
  - poll: chart
  - mark: released
  - heal: [2, 4]
  - wait: 4s
