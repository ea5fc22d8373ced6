format: 1
kind: challenge
experiment: retention-tombstone
variant: late
show: [segments]
settings:
  retention.ms: [604800000, 2592000000]
  delete.retention.ms: [3600000, 86400000, 604800000]
  auto.offset.reset: [earliest, none]
goal:
  told: { "consumers.cache.read[value=null].count": { min: 1 } }
par: 1
solution: { settings: { delete.retention.ms: 604800000 } }
