format: 1
kind: challenge
experiment: acks-bad-night
show: [disk, basics]
settings:
  acks: [0, 1, all]
  min.insync.replicas: [1, 2, 3]
goal:
  nothing-lost: { "ledger[fates=lost].count": 0 }
  no-pause: { marks.maintenance.sends.first.result: acked }
survives: { faults: 2, harms: [loss, outage], kinds: [stop, power-off] }
par: 2
solution: { settings: { acks: all, min.insync.replicas: 2 } }
