# A leader that no follower can reach takes a write and dies. Under acks=1 the record was confirmed and is gone;
# under acks=all it was never confirmed, and the client writes it to the successor.
format: 1
params: { acks: 1 }
variants:
  acks-all: { acks: all }
brokers: 3
topics:
  fares: { replicas: [[3, 1, 2]], min.insync.replicas: 2 }
producers:
  gate: { acks: $acks }
consumers:
  ledger: { topic: fares, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: gate, to: fares, key: line-2, value: tap-in, flush: true }
  - wait: 1500ms
  - cut: [3, 1]
  - cut: [3, 2]
  - send: { by: gate, to: fares, key: line-2, value: transfer }
  - poll: ledger
  - mark: one-copy
  - kill: 3
  - heal: 3
  - wait: 14s
  - send: { by: gate, to: fares, key: line-2, value: tap-out, flush: true }
  - start: 3
  - wait: 4s
  - poll: ledger
