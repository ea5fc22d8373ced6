format: 1
kind: choice
experiment: poll-loop-deploy
view: poll-clocks
vary:
  - away: 60s
    ant: &ant
      <<: &dynamic { topic: orders, group.id: billing, auto.offset.reset: earliest, session.timeout.ms: 45000 }
      group.instance.id: pod-0
    bee: &bee { <<: *dynamic, group.instance.id: pod-1 }
  - { away: 30s, ant: *ant, bee: *bee }
  - { away: 30s, ant: *ant, bee: *dynamic }
setup: { settings: [ant/group.instance.id, bee/group.instance.id, session.timeout.ms], stage: before }
options:
  soon: { consumers.ant.read.count: 1, "facts[type=consumer-left].reason": [closed] }
  late: { consumers.ant.read.count: 1, "facts[type=consumer-left].reason": [session-expired] }
  owner: { consumers.bee.read.count: 1 }
facts: ["facts[type=static-member-closed]", "facts[type=consumer-left]", "facts[type=member-replaced]", "facts[type=records-read]"]
