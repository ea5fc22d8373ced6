# A broker reads a connection's next request only after answering the last, so the second write isn't appended
# while the first waits for a follower.
format: 1
params: { timeout: 30000, retries: 2147483647, idempotent: true }
variants:
  client-gives-up: { timeout: 4000, retries: 0, idempotent: false }
brokers: 2
topics:
  queue: { replicas: [[1, 2]] }
producers:
  clerk: { request.timeout.ms: $timeout, retries: $retries, enable.idempotence: $idempotent }
steps:
  - send: { by: clerk, to: queue, value: served, flush: true }
  - wait: 1s
  - cut: [1, 2]
  - send: { by: clerk, to: queue, value: at-the-window }
  - wait: 1s
  - send: { by: clerk, to: queue, value: next-in-line }
  - wait: 1500ms
  - mark: stuck
  - wait: 4s
  - mark: later
  - heal: all
  - wait: 4s
