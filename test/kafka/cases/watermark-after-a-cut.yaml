# A follower that only has to cut its log gets the watermark in the same answer as the divergence, ignores it, and is
# not told again while nothing changes. No checkpoint falls in the run, so it restarts with a watermark of 0.
format: 1
brokers: 2
config: { replica.high.watermark.checkpoint.interval.ms: 600000 }
topics:
  fares: { replicas: [[1, 2]] }
producers:
  till: { acks: 1 }
steps:
  - send: { by: till, to: fares, value: shared }
  - wait: 2s
  - cut: [1, 2]
  - send: { by: till, to: fares, value: alone }
  - wait: 2s
  - kill: 1
  - heal: all
  - wait: 13s
  - start: 1
  - wait: 6s
  - mark: cut-and-quiet
  - send: { by: till, to: fares, value: next }
  - wait: 3s
