# The leader appends a batch and its response is lost. Only sequence numbers keep the retry out of the log.
format: 1
params:
  idempotent: false
  retries: 2147483647
  doubled: 1
  earlier: { by: app, to: orders, key: A, value: new }
variants:
  idempotent: { idempotent: true, doubled: 0 }
brokers: 2
topics:
  orders: { replicas: [[1, 2]] }
producers:
  app: { enable.idempotence: $idempotent, retries: $retries }
steps:
  - send: $earlier
  - wait: 2s
  - drop-response: app
  - send: { by: app, to: orders, key: A, value: paid }
  - wait: 3s
expect:
  sends.result: [acked, acked]
  ledger[fates=duplicated].count: $doubled
