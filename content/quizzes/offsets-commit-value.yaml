format: 1
kind: number
experiment: offsets-bookmarks
view: bookmarks
vary: [{ before: 3, after: 2 }, { before: 1, after: 3 }, { before: 4, after: 1 }]
setup: { settings: [enable.auto.commit], stage: written }
answer: committed.billing.orders-0
mistakes:
  last-read: { offset: -1 }
  position: consumers.billing.read.count
values: { commit: committed.billing.orders-0, position: consumers.billing.read.count }
facts: ["facts[type=offset-committed][group=billing]", "facts[type=records-read][group=billing].last"]
