# Under the minimum the watermark stops: acks=0 and acks=1 are written where nobody can read them, and acks=all is turned away.
format: 1
brokers: 2
topics:
  votes: { replicas: [[2, 1]], min.insync.replicas: 2 }
producers:
  booth: { acks: 1 }
  phone: { acks: 0 }
  post: { retries: 0 }
consumers:
  tally: { topic: votes, auto.offset.reset: earliest, enable.auto.commit: false }
steps:
  - send: { by: post, to: votes, value: counted, flush: true }
  - wait: 1s
  - stop: 1
  - wait: 1500ms
  - send: { by: post, to: votes, value: turned-away, flush: true }
  - send: { by: booth, to: votes, value: confirmed, flush: true }
  - send: { by: phone, to: votes, value: thrown-in }
  - poll: tally
  - mark: under-the-minimum
  - start: 1
  - wait: 4s
  - poll: tally
