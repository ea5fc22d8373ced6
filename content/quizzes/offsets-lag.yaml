format: 1
kind: number
experiment: offsets-bookmarks
view: lag
vary:
  - { sent: 8, before: 3, after: 3 }
  - { sent: 7, before: 2, after: 5 }
  - { sent: 6, before: 2, after: 3 }
  - { sent: 7, before: 4, after: 1 }
  - { sent: 8, before: 1, after: 4 }
setup: { settings: [enable.auto.commit], stage: written }
answer: health.lag.billing
mistakes:
  unread: ledger[fates!=read].count
  last-offset: { offset: -1 }
values: { lag: health.lag.billing, end: partitions.orders-0.highWatermark, commit: committed.billing.orders-0 }
facts: ["facts[type=offset-committed][group=billing]"]
