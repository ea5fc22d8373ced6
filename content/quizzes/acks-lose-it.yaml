format: 1
kind: challenge
experiment: acks-healthy
params: { minimum: 1 }
show: [disk, basics]
actions: [stop, power-off, start]
aim: break
goal:
  acknowledged: { "sends[result=acked].count": 1 }
  lost: { "ledger[fates=lost].count": 1 }
par: 4
solution:
  actions:
    - { at: 2s, stop: 3 }
    - { at: 4s, stop: 2 }
    - { at: 8s, power-off: 1 }
    - { at: 10s, start: 1 }
