format: 1
kind: number
experiment: overview-catch-up
vary:
  - { before: 2, during: 1, after: 1 }
  - { before: 1, during: 1, after: 1 }
  - { before: 2, during: 2, after: 2 }
view: journey
setup: { stage: stopped, steps: false, settings: [] }
answer: "facts[type=record-sent].count"
mistakes:
  each: consumers.*.read.flat.count
facts: ["facts[type=send-acked]"]
