format: 1
kind: challenge
experiment: batches-tune
view: linger
settings:
  linger.ms: [0, 5, 20, 40, 100]
  batch.size: [16384, 32768, 131072]
goal:
  few: { "facts[type=request-sent].count": { max: 3 } }
  quick: { "facts[type=request-sent].waitedMs.max": { max: 50 } }
par: 2
solution: { settings: { linger.ms: 40, batch.size: 131072 } }
