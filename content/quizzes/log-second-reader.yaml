format: 1
kind: set
experiment: log-two-readers
vary:
  - { billing-reads: 2, audit-reads: 2 }
  - { billing-reads: 1, audit-reads: 3 }
  - { sent: 5, billing-reads: 4, audit-reads: 1 }
setup: { settings: [] }
answer: consumers.audit.read.value
from: sends.value
facts: ["facts[type=records-read]"]
values: { read: consumers.audit.read.value, kept: partitions.orders-0.records.count }
