format: 1
kind: challenge
experiment: isr-crash
vary: [{ fault: { cut: [1, 3] }, follower: 3 }, { fault: { cut: [1, 2] }, follower: 2 }]
setup: { stage: waiting, settings: [replica.lag.time.max.ms] }
view: isr-timer
actions: [stop, kill]
goal:
  in-time: { marks.soon.sends.result: [acked] }
  same-leader: { "facts[type=leader-elected].count": 0 }
par: 1
solution: { actions: [{ at: 2s, stop: $follower }] }
