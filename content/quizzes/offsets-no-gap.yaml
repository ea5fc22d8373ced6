format: 1
kind: challenge
experiment: offsets-auto-commit
view: bookmarks
vary: { sent: [4, 5] }
settings:
  enable.auto.commit: [true, false]
  auto.commit.interval.ms: [1000, 5000]
  auto.offset.reset: [latest, earliest, none]
goal:
  all-processed: { consumers.billing.read.value.distinct.count: $sent }
par: 2
solution: { settings: { enable.auto.commit: false, auto.offset.reset: earliest } }
