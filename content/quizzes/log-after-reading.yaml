format: 1
kind: choice
experiment: log-late-reader
vary:
  - { start: earliest, found: 3 }
  - { start: latest, found: 0 }
  - { start: latest, found: 0, restart: { kill: 1 } }
setup: { settings: [report/auto.offset.reset] }
options:
  deleted: { partitions.orders-0.records.count: 0 }
  passed-over: { partitions.orders-0.records.count: 3, consumers.report.read.count: 0 }
  read-again: { consumers.report.read.count: 3 }
facts: ["facts[type=offset-committed]", "facts[type=position-set][consumer=report]", "facts[type=poll-ended].last"]
