# An answer that never arrives makes the client send again. Only sequence numbers keep the second copy out.
format: 1
brokers: [{ id: 10, rack: east }, { id: 20, rack: west }]
topics:
  loose: { replicas: [[10, 20]] }
  exact: { replicas: [[20, 10]] }
producers:
  till: { enable.idempotence: false }
  bank: {}
  once: { acks: 1, retries: 0 }
steps:
  - drop-response: till
  - drop-response: bank
  - send: { by: till, to: loose, key: card, value: charge, headers: { trace: t-1 }, flush: true }
  - send: { by: bank, to: exact, key: card, value: charge, flush: true }
  - drop-response: once
  - send: { by: once, to: exact, value: unanswered, flush: true }
  - wait: 2s
