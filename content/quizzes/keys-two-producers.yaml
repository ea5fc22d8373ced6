format: 1
kind: choice
experiment: keys-route
vary:
  - { first: ann, second: tom }
  - { first: mia, second: eve }
options:
  by-producer: { "ledger[producer=web].partition.distinct.count": 1 }
  by-key:
    "sends[key=$first].partition.distinct.count": 1
    "sends[key=$second].partition.distinct.count": 1
  in-turn: { sends.partition.distinct.count: 3 }
values: { one: sends.0.partition, two: sends.1.partition }
facts: ["facts[type=record-sent]"]
