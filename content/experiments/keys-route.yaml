# A key's partition depends on its bytes alone: two producers that know nothing of each other agree on it.
format: 1
params: { first: bob, second: joe, topics: { users: { partitions: 3 } }, appTopic: users }
brokers: 1
topics: $topics
producers:
  web: {}
  app: {}
steps:
  - send: { by: web, to: users, key: $first, value: w1 }
  - wait: 1s
  - send: { by: web, to: users, key: $second, value: w2 }
  - wait: 1s
  - send: { by: app, to: $appTopic, key: $second, value: a1 }
  - wait: 1s
  - send: { by: app, to: $appTopic, key: $first, value: a2 }
  - wait: 1s
expect:
  partitions.users-0.records.key: [bob, bob]
  partitions.users-1.records.key: [joe, joe]
