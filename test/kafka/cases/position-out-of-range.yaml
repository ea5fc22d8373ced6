# A position outside the log is reset by auto.offset.reset, or thrown under none.
format: 1
brokers: 1
topics:
  pages: {}
producers:
  press: {}
consumers:
  rewinder: { topic: pages, auto.offset.reset: earliest, enable.auto.commit: false }
  skipper: { topic: pages, enable.auto.commit: false }
  stickler: { topic: pages, auto.offset.reset: none, enable.auto.commit: false }
steps:
  - send: { by: press, to: pages, value: "page-{n}", count: 2, flush: true }
  - seek: { by: rewinder, to: 50 }
  - poll: rewinder
  - seek: { by: skipper, to: 50 }
  - poll: skipper
  - commit: skipper
  - seek: { by: stickler, to: 50 }
  - poll: stickler
  - mark: reset
  - seek: { by: stickler, to: 1 }
  - poll: stickler
  - commit: stickler
