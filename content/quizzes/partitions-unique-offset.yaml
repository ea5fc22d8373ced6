format: 1
kind: number
experiment: partitions-offsets
vary:
  - { busy: 3, quiet: 5 }
  - { busy: 6, quiet: 2 }
  - { busy: 4, quiet: 4 }
answer: sends.offset.distinct.count
mistakes: { all: sends.count }
values: { offsets: sends.offset, sent: sends.count }
facts: ["facts[type=send-acked]"]
