format: 1
kind: challenge
experiment: incidents-timeout
settings: { acks: [1, all], min.insync.replicas: [1, 2, 3], delivery.timeout.ms: [4000, 30000] }
writes: "sends[key!=C]"
survives: { faults: 1, harms: [loss, outage] }
par: 1
solution: { settings: { min.insync.replicas: 2 } }
goal:
  no-lone-copy: { "sends[key=C][result=acked].count": 0 }
