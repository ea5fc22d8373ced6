format: 1
kind: choice
experiment: offsets-weekend
view: bookmarks
vary:
  - { reset: latest, read: 3 }
  - { reset: none, read: 2 }
  - { reset: none, read: 3 }
  - { reset: latest, read: 2 }
setup: { settings: [auto.offset.reset], stage: back }
options:
  reads: { consumers.billing.read.last.value: b1 }
  jumps: { "ledger[value=b1][fates=skipped].count": 1 }
  throws: { consumers.billing.error: OffsetOutOfRangeException }
values: { commit: marks.back.committed.billing.orders-0, start: partitions.orders-0.logStartOffset }
facts: ["facts[type=segment-deleted]", "facts[type=position-set].last", "facts[type=consumer-error]"]
