format: 1
kind: order
experiment: isr-cut
vary: [{}, { acks: 1 }, { link: [1, 2] }]
view: isr-timer
setup: { settings: [replica.lag.time.max.ms, acks] }
events:
  lagging: "facts[type=follower-lagging]"
  removed: "facts[type=isr-changed][reason=lag]"
  released: "facts[type=send-acked][records=4]"
  caught-up: "facts[type=follower-caught-up]"
  added: "facts[type=isr-changed][reason=caught-up]"
facts:
  - facts[type=follower-lagging]
  - facts[type=isr-changed]
  - facts[type=send-acked][records=4]
  - facts[type=follower-caught-up]
