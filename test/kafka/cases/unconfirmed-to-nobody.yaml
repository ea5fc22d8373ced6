# Under acks=0 the client still needs a connection: a record for a dead leader waits for the successor,
# while one for a leader that has only just stepped down is dropped unseen.
format: 1
brokers: 2
topics:
  beats: { replicas: [[1, 2]] }
producers:
  watch: { acks: 0 }
steps:
  - send: { by: watch, to: beats, value: before }
  - wait: 2s
  - kill: 1
  - wait: 1s
  - send: { by: watch, to: beats, value: to-the-dead }
  - wait: 2s
  - mark: no-connection
  - wait: 11s
  - start: 1
  - wait: 4s
  - elect: { topic: beats, type: preferred }
  - wait: 2s
  - send: { by: watch, to: beats, value: to-the-deposed }
  - wait: 2s
  - send: { by: watch, to: beats, value: after }
  - wait: 2s
