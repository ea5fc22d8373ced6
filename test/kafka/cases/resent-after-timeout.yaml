# A request outlives request.timeout.ms and is sent again. The leader appends it again unless it carries a sequence number.
format: 1
brokers: 2
topics:
  parcels: { replicas: [[2, 1], [2, 1]] }
producers:
  depot: { enable.idempotence: false, request.timeout.ms: 4000 }
  courier: { request.timeout.ms: 4000 }
steps:
  - cut: [2, 1]
  - send: { by: depot, to: parcels, partition: 0, value: box }
  - send: { by: courier, to: parcels, partition: 1, value: box }
  - wait: 5500ms
  - mark: resent
  - heal: all
  - wait: 5s
