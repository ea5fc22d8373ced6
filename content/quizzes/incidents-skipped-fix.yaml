format: 1
kind: challenge
experiment: consumer-groups-new-partition
settings: { ant/metadata.max.age.ms: [5000, 12000], enable.auto.commit: [true, false], auto.offset.reset: [latest, earliest, none] }
par: 1
solution: { settings: { auto.offset.reset: earliest } }
goal:
  all-read: { "ledger[fates!=read].count": 0 }
