format: 1
kind: number
experiment: partitions-backlog
vary: { partitions: [5, 4, 3] }
setup: { settings: [] }
answer: "partitions.*[logEndOffset=0].count"
mistakes:
  by-record: { query: params.partitions, offset: -4 }
values: { sizes: partitions.*.logEndOffset }
facts: ["facts[type=record-sent]"]
