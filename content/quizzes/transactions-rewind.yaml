format: 1
kind: number
experiment: transactions-rewind
view: transaction-log
vary:
  - { orders: 4, batch: 2 }
  - { orders: 5, batch: 3 }
setup: { stage: pending, settings: [enable.auto.commit] }
answer: consumers.worker.read.last.offset
mistakes:
  rewound: consumers.worker.read.first.offset
facts: ["facts[type=offset-dropped]", "facts[type=records-read]"]
