format: 1
kind: number
experiment: offsets-bookmarks
vary: [{ sent: 8, before: 3, after: 3 }, { sent: 7, before: 2, after: 5 }, { sent: 6, before: 2, after: 3 }]
setup: { settings: [enable.auto.commit] }
answer: health.lag.billing
mistakes:
  unread: ledger[fates!=read].count
  last-offset: { offset: -1 }
values: { lag: health.lag.billing, end: partitions.orders-0.highWatermark, commit: committed.billing.orders-0 }
facts: ["facts[type=offset-committed][group=billing]"]
