# A minimum of five on two replicas asks for two.
format: 1
brokers: 2
topics:
  notes: { replicas: [[2, 1]], min.insync.replicas: 5 }
producers:
  pen: { retries: 0 }
steps:
  - send: { by: pen, to: notes, value: with-both, flush: true }
  - wait: 1500ms
  - mark: whole
  - stop: 1
  - wait: 2s
  - send: { by: pen, to: notes, value: with-one, flush: true }
