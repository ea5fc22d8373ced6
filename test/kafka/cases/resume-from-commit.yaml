# A returning consumer starts at its group's commit, not where it had got to. With no commit, auto.offset.reset decides.
format: 1
brokers: 1
topics:
  mail: {}
producers:
  office: {}
consumers:
  sorter: { topic: mail, auto.offset.reset: earliest, enable.auto.commit: false }
  latecomer: { topic: mail }
  pedant: { topic: mail, auto.offset.reset: none }
steps:
  - send: { by: office, to: mail, value: "letter-{n}", count: 6, flush: true }
  - poll: { by: sorter, max: 3 }
  - commit: sorter
  - poll: { by: sorter, max: 2 }
  - close: sorter
  - mark: away
  - poll: sorter
  - poll: pedant
  - poll: latecomer
  - send: { by: office, to: mail, value: postcard, flush: true }
  - poll: latecomer
  - close: latecomer
