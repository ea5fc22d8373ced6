# Members of one group read different topics. Round robin deals the second topic on from where the first ended, and a
# newcomer on one topic makes the reader of the other start again from its commit.
format: 1
brokers: 1
topics:
  calls: { partitions: 1 }
  mails: { partitions: 3 }
producers:
  app: {}
consumers:
  bob: &agent
    topic: calls
    group.id: desk
    partition.assignment.strategy: roundrobin
    auto.offset.reset: earliest
    enable.auto.commit: false
    heartbeat.interval.ms: 500
  ann: { <<: *agent, topic: mails }
  cat: { <<: *agent, topic: mails }
steps:
  - send: { by: app, to: calls, value: hello, flush: true }
  - poll: { by: bob, max: 1 }
  - poll: ann
  - poll: cat
  - poll: bob
expect:
  consumers.bob.read.value: [hello, hello]
  consumers.cat.assigned: [0, 2]
  consumers.ann.assigned: [1]
