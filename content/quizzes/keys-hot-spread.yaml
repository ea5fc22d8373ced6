format: 1
kind: number
experiment: keys-hot
vary: { partitions: [6, 4, 8], hot: [8, 12] }
answer: "sends[key=big].partition.distinct.count"
mistakes: { every-partition: params.partitions }
values: { home: sends.0.partition }
facts: ["facts[type=record-sent].first"]
