format: 1
kind: challenge
experiment: partitions-outage
vary:
  - { spare: joe, home: 3 }
  - { spare: ann, home: 1 }
  - { spare: bob, home: 2 }
view: hosts
setup: { stage: ready }
actions: [stop]
aim: break
goal:
  held: { "sends[key=$spare][result!=acked].count": 1 }
  others: { "sends[key!=$spare][result=acked].count": 4 }
par: 1
solution: { actions: [{ at: 2s, stop: $home }] }
