format: 1
kind: choice
experiment: keys-route
vary:
  - { first: ann, second: tom }
  - { first: mia, second: eve }
  - { first: kim, second: bob, topics: { users: { partitions: 3 }, audit: { partitions: 3 } }, appTopic: audit }
options:
  by-producer: { "ledger[producer=web].partition.distinct.count": 1 }
  by-key:
    ledger.topic.distinct.count: 1
    "sends[key=$first].partition.distinct.count": 1
    "sends[key=$second].partition.distinct.count": 1
  in-turn: { sends.partition.distinct.count: 3 }
  apart: { ledger.topic.distinct.count: 2, "ledger[producer=web].partition.distinct.count": 2 }
values: { one: sends.0.partition, two: sends.1.partition }
facts: ["facts[type=record-sent]"]
