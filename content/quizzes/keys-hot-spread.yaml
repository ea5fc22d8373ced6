format: 1
kind: number
experiment: keys-hot
vary:
  - { partitions: 6, hot: 8 }
  - { partitions: 6, hot: 12 }
  - { partitions: 4, hot: 8 }
  - { partitions: 4, hot: 12 }
  - { partitions: 8, hot: 8 }
  - { partitions: 8, hot: 12 }
  - { partitions: 3, hot: 60, key: "big#{n}", every: 50ms }
# The large seller’s records, whatever their keys.
answer: "sends[key!=joe][key!=kim][key!=o1].partition.distinct.count"
cases:
  whole: { "sends[key=big].count": { min: 1 } }
  salted: { "sends[key=big].count": 0 }
mistakes: { every-partition: params.partitions }
values: { home: sends.0.partition }
facts: ["facts[type=record-sent].first"]
